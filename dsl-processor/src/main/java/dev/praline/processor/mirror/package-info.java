/** What the later stages need from the Java compiler: types, members, annotation values and places for errors. */
@NullMarked
package dev.praline.processor.mirror;

import org.jspecify.annotations.NullMarked;

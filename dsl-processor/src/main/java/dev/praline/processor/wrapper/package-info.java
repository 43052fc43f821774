/**
 * The step for {@code @GenerateWrapper}. An annotated class comes in; its wrapper goes out, or else the mistakes that
 * would keep one from compiling.
 */
@NullMarked
package dev.praline.processor.wrapper;

import org.jspecify.annotations.NullMarked;

/**
 * Times the border between Java and SimpleLanguage. A way in and an engine come in, and the time of each crossing goes
 * out. Every way runs the same scripts on the same Java objects, and every result is checked.
 */
@NullMarked
package dev.praline.benchmarks.embedding;

import org.jspecify.annotations.NullMarked;

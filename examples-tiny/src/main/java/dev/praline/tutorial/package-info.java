/**
 * Runs the tutorial. Its page and the sources of Tiny come in, and a compiled language for each step goes out. Steps are
 * derived from the changes that the page shows, so the page cannot differ from the code.
 */
@NullMarked
package dev.praline.tutorial;

import org.jspecify.annotations.NullMarked;

/**
 * Runs guest code for the kit. A language, a tier and a seed come in, and outcomes go out. Compilation is synchronous
 * and its failures throw, so the same seed gives the same run.
 */
@NullMarked
package dev.praline.tck.internal;

import org.jspecify.annotations.NullMarked;

/**
 * The tool behind {@code --coverage}. The tagged functions and statements of a run come in, and an LCOV tracefile goes
 * out. Whatever was parsed from a file is listed, whether it ran or not.
 */
@NullMarked
package dev.praline.tools.coverage;

import org.jspecify.annotations.NullMarked;

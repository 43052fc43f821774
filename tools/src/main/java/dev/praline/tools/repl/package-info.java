/**
 * The REPL. Keys come in from a terminal, and results and errors go out. Each input is an interactive source, and
 * neither an error nor Ctrl-C loses what earlier ones defined.
 */
@NullMarked
package dev.praline.tools.repl;

import org.jspecify.annotations.NullMarked;

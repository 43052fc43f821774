/**
 * The nodes that are particular to Lox; statements and variables are the framework's. A frame comes in, and a value
 * goes out. A node that can fail has the section of the token whose line its error names.
 */
@NullMarked
package dev.praline.lox.nodes;

import org.jspecify.annotations.NullMarked;

/**
 * Text in, trees out. ANTLR makes a parse tree, and the builders here turn each function of it into a root. Every name is
 * resolved to a frame slot or a function by then. The first error ends the parse, and nothing of that source is defined.
 * Time and memory grow linearly, and the depth of a tree is bounded by the nesting of its source.
 */
@NullMarked
package dev.praline.sl.parser;

import org.jspecify.annotations.NullMarked;

/**
 * The back end: in comes a graph, out comes machine code that Graal made and that HotSpot runs as the code of a stub.
 * HotSpot deoptimizes it into the interpreter's own frames, and this package finds out afterwards which exit it took.
 */
@NullMarked
package dev.praline.graal.runtime;

import org.jspecify.annotations.NullMarked;

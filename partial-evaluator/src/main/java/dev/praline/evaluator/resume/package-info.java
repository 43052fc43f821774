/**
 * The resumer. In come a frame state and the values of its variables; out comes the result that the interpreter would
 * have given from there. It allocates the virtual objects, and finishes the state's JVM frames in a small bytecode
 * interpreter, innermost first. Whatever they call runs for real, so no side effect is repeated or lost. A loop that
 * goes on for long is handed over to real bytecode.
 */
@NullMarked
package dev.praline.evaluator.resume;

import org.jspecify.annotations.NullMarked;

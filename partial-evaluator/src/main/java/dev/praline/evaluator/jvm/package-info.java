/**
 * The JVM as the evaluator and the resumer both see it. In come classes; out come the instructions of their methods,
 * with byte offsets, liveness, loops and linked members, and the meaning of each arithmetic operation. Everything here
 * is cached with the class that it describes, is safe to share between threads, and unloads with that class.
 */
@NullMarked
package dev.praline.evaluator.jvm;

import org.jspecify.annotations.NullMarked;

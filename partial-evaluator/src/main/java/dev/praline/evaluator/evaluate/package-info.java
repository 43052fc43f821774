/**
 * The partial evaluator. In come a root method and its arguments, some of them constant; out comes a graph that behaves
 * as that call would.
 *
 * <p>It runs the method's bytecode on abstract values. A {@code Path} is one way through the code so far: the open
 * block that it is filling, the current frame, the virtual objects, and the state to resume in. An instruction on
 * constants or virtual objects changes only the path; any other appends to its block. A run-time branch forks the path,
 * a {@code Merger} joins paths, and a {@code LoopHeader} generalizes one until it covers every iteration. Calls are
 * evaluated in place, recursively, by a {@code MethodEvaluator} each.
 *
 * <p>What it cannot see into stays a call, and what it cannot link deoptimizes. It knows no guest language, and knows
 * the framework only through {@link dev.praline.evaluator.evaluate.Dialect}.
 */
@NullMarked
package dev.praline.evaluator.evaluate;

import org.jspecify.annotations.NullMarked;

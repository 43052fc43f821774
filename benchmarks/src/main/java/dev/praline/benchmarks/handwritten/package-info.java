/**
 * The workloads as a Java programmer would write them: the limit for any engine. Each returns its guest program's
 * result, and checks for overflow wherever the operands are not plainly bounded.
 */
@NullMarked
package dev.praline.benchmarks.handwritten;

import org.jspecify.annotations.NullMarked;

/** What is measured: workloads, the engines that run them, and a guest for each engine. Every run checks its result. */
@NullMarked
package dev.praline.benchmarks;

import org.jspecify.annotations.NullMarked;

/** Options come in; processes are started one at a time; a report goes out. The harness runs no guest code itself. */
@NullMarked
package dev.praline.benchmarks.harness;

import org.jspecify.annotations.NullMarked;

/** The JMH benchmarks. They run in forked JVMs that the harness sets up, one engine to a JVM. */
@NullMarked
package dev.praline.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;

/**
 * The sampling profiler. Snapshots of the guest's positions come in, and a table and a flame graph go out. The guest
 * is never stopped for a sample, and its code stays compiled.
 */
@NullMarked
package dev.praline.tools.profiler;

import org.jspecify.annotations.NullMarked;

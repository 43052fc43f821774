/**
 * Small helpers built on assumptions. All are safe to share between threads.
 */
@NullMarked
package dev.praline.utilities;

import org.jspecify.annotations.NullMarked;

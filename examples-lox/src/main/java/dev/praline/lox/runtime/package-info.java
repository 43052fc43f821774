/**
 * Lox's values: {@code Double}, {@code Boolean}, {@code GuestString}, nil, functions, classes and instances. Their
 * constructors only store, so compiled code need not allocate a short-lived one. What it touches is public.
 */
@NullMarked
package dev.praline.lox.runtime;

import org.jspecify.annotations.NullMarked;

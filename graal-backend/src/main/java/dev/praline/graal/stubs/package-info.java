/**
 * The bytecode that compiled code pretends to be. HotSpot attaches machine code to a method, resolves each call by the
 * instruction that its state names, and rebuilds only frames whose callers' instructions fit them. In come types; out
 * come small hidden classes with such methods and instructions, as JVMCI sees them.
 */
@NullMarked
package dev.praline.graal.stubs;

import org.jspecify.annotations.NullMarked;

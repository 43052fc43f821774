/**
 * Tests a folder of programs. Programs and what they should print come in, and a JUnit test for each program and tier
 * goes out. A program that expects nothing, or a folder with no programs, fails.
 */
@NullMarked
package dev.praline.tck.files;

import org.jspecify.annotations.NullMarked;

/**
 * The command-line launcher, which serves every language. Arguments and a file come in; the program's output and an
 * exit status go out. A guest error, bad usage or a bad file is a message on standard error, never a Java stack trace.
 */
@NullMarked
package dev.praline.tools;

import org.jspecify.annotations.NullMarked;

/**
 * SimpleLanguage, as Praline sees it: the language class, and the builtins. A source comes in, and a call target goes
 * out that defines the source's functions and calls its {@code main}.
 */
@NullMarked
package dev.praline.sl;

import org.jspecify.annotations.NullMarked;

/**
 * Strings for guest languages: Java strings and numbers come in, immutable UTF-16 values go out.
 *
 * <p>Concatenation takes amortized constant time whatever the operands. The characters that a string covers never
 * change, so threads may share strings freely.
 */
@NullMarked
package dev.praline.strings;

import org.jspecify.annotations.NullMarked;

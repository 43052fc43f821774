/**
 * Options. An option is declared once, as an {@link dev.praline.options.OptionKey}, and is then a launcher flag
 * ({@code --name=value}), a context builder option and a system property ({@code -Dpraline.name=value}). Text comes in,
 * and typed values go out. Keys and value sets are immutable.
 */
@NullMarked
package dev.praline.options;

import org.jspecify.annotations.NullMarked;

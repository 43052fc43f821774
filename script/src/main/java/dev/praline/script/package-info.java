/**
 * Runs Praline languages through {@code javax.script}. Scripts and bindings come in; Java values and {@link
 * javax.script.ScriptException}s go out. Each engine-scope {@link javax.script.Bindings} has a context of its own, so
 * scripts that run with different bindings share nothing.
 */
@NullMarked
package dev.praline.script;

import org.jspecify.annotations.NullMarked;

package dev.praline.internal.compiler;

import dev.praline.options.OptionValues;

/** The service that a compiler implements. */
public interface CompilerProvider {
    /**
     * A compiler for one engine.
     *
     * @throws IllegalArgumentException if the options ask for a back end that cannot work, with the cause and the fix
     */
    UnitCompiler create(OptionValues options);
}

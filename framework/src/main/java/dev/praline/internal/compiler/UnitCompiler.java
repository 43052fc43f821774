package dev.praline.internal.compiler;

import dev.praline.internal.runtime.Unit;

/** Compiles units, on any thread. It never runs guest code. */
public interface UnitCompiler {
    String backendName();

    /** Returns the unit's code, not yet active, or throws with the reason why there is none. */
    CompiledCode compile(Unit unit);
}

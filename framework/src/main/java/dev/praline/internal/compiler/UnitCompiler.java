package dev.praline.internal.compiler;

import dev.praline.internal.runtime.Unit;
import java.util.Map;

/** Compiles units, on any thread. It never runs guest code. */
public interface UnitCompiler {
    String backendName();

    /** Returns the unit's code, not yet active, or throws with the reason why there is none. */
    CompiledCode compile(Unit unit);

    /** Does the same, and puts the dumps of the stages that it gets through into the map, by file name. */
    void replay(Unit unit, Map<String, byte[]> dumps);
}

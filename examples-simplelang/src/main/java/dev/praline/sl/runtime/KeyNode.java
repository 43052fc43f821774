package dev.praline.sl.runtime;

import dev.praline.dsl.Cached;
import dev.praline.dsl.GenerateUncached;
import dev.praline.dsl.ImportStatic;
import dev.praline.dsl.Specialization;
import dev.praline.nodes.Node;

/** Turns the name of a member into the key of a property, which is the same object each time for a site's first few. */
@GenerateUncached
@ImportStatic(Strings.class)
abstract class KeyNode extends Node {
    abstract Object execute(String name);

    @Specialization(guards = "name == known")
    static Object cached(String name, @Cached("name") String known, @Cached("toKey(name)") Object key) {
        return key;
    }

    @Specialization(replaces = "cached")
    static Object any(String name) {
        return Strings.toKey(name);
    }
}

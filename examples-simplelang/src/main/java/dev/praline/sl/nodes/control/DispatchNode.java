package dev.praline.sl.nodes.control;

import dev.praline.dsl.Cached;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.nodes.DirectCallNode;
import dev.praline.nodes.IndirectCallNode;
import dev.praline.nodes.Node;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlFunction;

/** An inline cache: a direct call, which can be inlined, for each of the first few functions that a site calls. */
abstract class DispatchNode extends Node {
    static final int CACHED_CALLEES = 6;

    abstract Object execute(Object callee, Object[] arguments);

    /** Redefining the function ends the assumption, which drops this entry and the code compiled from it. */
    @Specialization(
            guards = {"function == cached", "definition.target != null"},
            assumptions = "definition.current",
            limit = "CACHED_CALLEES")
    static Object callCached(
            SlFunction function,
            Object[] arguments,
            @Cached("function") SlFunction cached,
            @Cached("function.definition") SlFunction.Definition definition,
            @Cached("create(definition.target)") DirectCallNode call) {
        return call.call(arguments);
    }

    @Specialization(replaces = "callCached")
    Object callAny(SlFunction function, Object[] arguments, @Cached IndirectCallNode call) {
        return call.call(function.callTarget(this), arguments);
    }

    @Fallback
    Object notAFunction(Object callee, Object[] arguments) {
        throw SlException.undefinedFunction(this, callee);
    }
}

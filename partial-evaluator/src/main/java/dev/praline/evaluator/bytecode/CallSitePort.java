package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.emit.Adapters;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.graph.Port;
import dev.praline.internal.compiler.Callee;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A port as a mutable call site, whose target the JIT inlines. A port that no other unit calls never gets one. */
final class CallSitePort implements Port {
    private static final String FALLBACK = "enter";

    private final String name;
    private final Callee callee;
    private final MethodType type;
    private @Nullable BytecodeUnit active;
    private @Nullable MutableCallSite site;
    private @Nullable MethodHandle fallback;

    CallSitePort(String name, Callee callee, MethodType type) {
        this.name = name;
        this.callee = callee;
        this.type = type;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public MethodType type() {
        return type;
    }

    Callee callee() {
        return callee;
    }

    synchronized MutableCallSite site() {
        if (site == null) {
            // Made now, so that invalidating never has to define a class.
            HiddenClass adapter = new HiddenClass(name, Object.class);
            Adapters.writeFallback(adapter, FALLBACK, type, callee);
            fallback = find(adapter.define().lookupClass(), FALLBACK);
            site = new MutableCallSite(target());
        }
        return site;
    }

    synchronized void activate(BytecodeUnit unit) {
        active = unit;
        retarget();
    }

    synchronized void deactivate(BytecodeUnit unit) {
        if (active == unit) {
            active = null;
        }
        retarget();
    }

    private void retarget() {
        if (site != null) {
            site.setTarget(target());
        }
    }

    private MethodHandle target() {
        return active == null ? Objects.requireNonNull(fallback) : find(active.getClass(), UnitWriter.METHOD);
    }

    private MethodHandle find(Class<?> generated, String method) {
        try {
            return MethodHandles.lookup().findStatic(generated, method, type);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The code of " + name + " has no entry of the type " + type, e);
        }
    }
}

package dev.praline.graal.stubs;

import dev.praline.evaluator.emit.Adapters;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.internal.compiler.Callee;
import dev.praline.internal.compiler.CompiledCode;
import java.lang.invoke.MethodType;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import org.objectweb.asm.Opcodes;

/**
 * The class behind a port. Its typed method calls the interpreter until machine code is installed for it, and is the
 * outermost frame of every state of that code.
 *
 * @param site the typed method's call of {@link Callee#enter}
 * @param bridge the frame through which other units call the typed method
 * @param genericEntry has nothing but {@link CompiledCode#call}, which calls the typed method
 */
public record Stub(Site site, Bridge bridge, CompiledCode genericEntry) {
    private static final String TYPED = "run";

    /** Those of {@code Intrinsics.callLong} and its siblings, which saves calls between units a second bridge. */
    private static final int UNIT_CALL_SLOTS = 3;

    /** The stub calls {@code enter} whenever its bytecode runs. */
    public static Stub define(String name, MethodType type, Callee callee) {
        HiddenClass owner = new HiddenClass(name, CompiledCode.class);
        Adapters.writeFallback(owner, TYPED, type, callee);
        Adapters.writeGenericEntry(owner, TYPED, type, callee);
        Bridge.write(owner, new CallShape(UNIT_CALL_SLOTS, type.returnType()), TYPED, type);
        CompiledCode entry = owner.instantiate(CompiledCode.class);
        Site site = Site.find(entry.getClass(), TYPED, Opcodes.INVOKEINTERFACE);
        Stub stub = new Stub(site, Bridge.in(entry.getClass(), TYPED), entry);
        // Otherwise hot callers would inline the bytecode, and HotSpot's own JIT would replace the installed code.
        stub.method().setNotInlinableOrCompilable();
        return stub;
    }

    public HotSpotResolvedJavaMethod method() {
        return (HotSpotResolvedJavaMethod) site.method();
    }
}

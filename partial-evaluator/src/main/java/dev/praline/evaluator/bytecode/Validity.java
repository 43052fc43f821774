package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.jvm.Kind;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Whether a unit may go on running. A JIT folds the target of a constant call site, and discards its code when the
 * target changes, so the test is free there. The target is only compared and never called, which makes the test a
 * field load in the JVM's interpreter, where a {@code SwitchPoint} takes several calls.
 */
final class Validity {
    static final String METHOD = "isValid";
    static final MethodType TYPE = MethodType.methodType(boolean.class);

    private static final MethodHandle VALID = newToken();
    private static final MethodHandle INVALID = newToken();

    private final MutableCallSite site = new MutableCallSite(VALID);

    /** Any new handle would do. This one has a shape that the JDK holds ready. */
    private static MethodHandle newToken() {
        try {
            return MethodHandles.publicLookup()
                    .findStatic(Objects.class, "requireNonNull", MethodType.genericMethodType(1));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    void end() {
        site.setTarget(INVALID);
        MutableCallSite.syncAll(new MutableCallSite[] {site});
    }

    /** Adds the test to a class, as a method, which halves the bytes of each check. */
    void writeTest(HiddenClass owner) {
        Assembler code = owner.staticMethod(METHOD, TYPE);
        Label ended = new Label();
        pushTarget(code, site);
        code.pushObject(VALID);
        code.jump(Opcodes.IF_ACMPNE, ended);
        code.push(1);
        code.returnValue(Kind.INT);
        code.place(ended, new Class<?>[0]);
        code.push(0);
        code.returnValue(Kind.INT);
        code.end();
    }

    static void pushTarget(Assembler code, MutableCallSite callSite) {
        code.pushObject(callSite);
        code.invoke(Opcodes.INVOKEVIRTUAL, MutableCallSite.class, "getTarget", "()Ljava/lang/invoke/MethodHandle;");
    }
}

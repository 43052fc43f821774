package dev.praline.graal.stubs;

import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.jvm.Kind;
import java.lang.invoke.MethodType;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * The frame between a stub and the root method. HotSpot tells nobody when it deoptimizes, so this frame does, when the
 * root method has finished in the interpreter. As Java it would read:
 *
 * <pre>{@code
 * static Object epilogue(Runnable afterwards, Object arguments) {
 *     try { return root(afterwards, arguments); } finally { afterwards.run(); }
 * }
 * }</pre>
 */
public final class Epilogue {
    /** That of {@code Callee.enter} below, and of the root method above. */
    public static final CallShape SHAPE = new CallShape(2, Object.class);

    /** The call of the root method. The first local is the {@code Runnable}. */
    public static final Site SITE = define();

    private Epilogue() {}

    private static Site define() {
        MethodType type = MethodType.methodType(Object.class, Runnable.class, Object.class);
        HiddenClass owner = new HiddenClass("epilogue", Object.class);
        Bridge.writePlaceholder(owner, "root", type);
        Assembler code = owner.staticMethod("epilogue", type);
        code.loadParameters(type);
        Label start = code.mark();
        code.invokeOwn("root", type);
        Label end = code.mark();
        runAfterwards(code, Opcodes.ARETURN);
        Label handler = new Label();
        code.handle(start, end, handler, Throwable.class);
        code.place(handler, new Class<?>[] {Runnable.class}, Throwable.class);
        runAfterwards(code, Opcodes.ATHROW);
        code.end();
        return Site.find(owner.define().lookupClass(), "epilogue", Opcodes.INVOKESTATIC);
    }

    private static void runAfterwards(Assembler code, int leave) {
        code.load(Kind.REFERENCE, 0);
        code.invoke(Opcodes.INVOKEINTERFACE, Runnable.class, "run", "()V");
        code.op(leave);
    }
}

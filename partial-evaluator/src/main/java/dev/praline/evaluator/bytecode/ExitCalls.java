package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.emit.Adapters;
import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.jvm.Kind;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/**
 * The exit methods of one class, which take an exit's number and values, collect them in a {@link Snapshot} and
 * resume. They keep an exit down to one call, which matters where C2 compiles handlers that were never entered.
 */
final class ExitCalls {
    /** C2 gives up on a method that makes a call with very many arguments, so more values take several calls. */
    private static final int MAX_VALUES = 29;

    private static final String SNAPSHOT = Snapshot.class.descriptorString();

    private final HiddenClass owner;
    private final ExitTable table;
    private final CallSitePort port;
    private final boolean split;
    private final Set<MethodType> written = new HashSet<>();

    ExitCalls(HiddenClass owner, ExitTable table, CallSitePort port, boolean split) {
        this.owner = owner;
        this.table = table;
        this.port = port;
        this.split = split;
    }

    /** With the exit's number on the stack, passes the locals and returns what the interpreter makes of them. */
    void passAndReturn(Assembler code, int[] slots, Locals locals) {
        Class<?> result = split ? int.class : port.type().returnType();
        int passed = 0;
        do {
            List<Class<?>> parameters = new ArrayList<>();
            parameters.add(passed == 0 ? int.class : Snapshot.class);
            for (int end = Math.min(slots.length, passed + MAX_VALUES); passed < end; passed++) {
                Kind kind = locals.kind(slots[passed]);
                code.load(kind, slots[passed]);
                parameters.add(kind.type);
            }
            if (passed == slots.length && split) {
                Spill.pushArea(code, Piece.AREA);
                parameters.add(long[].class);
                parameters.add(Object[].class);
            }
            MethodType type = MethodType.methodType(passed == slots.length ? result : Snapshot.class, parameters);
            if (written.add(type)) {
                writeMethod(type);
            }
            code.invokeOwn("exit", type);
        } while (passed < slots.length);
        code.returnValue(Kind.of(result));
    }

    private void writeMethod(MethodType type) {
        Assembler code = owner.staticMethod("exit", type);
        if (type.parameterType(0) == int.class) {
            code.pushObject(table);
            code.load(Kind.INT, 0);
            code.invoke(Opcodes.INVOKEVIRTUAL, ExitTable.class, "take", "(I)" + SNAPSHOT);
        } else {
            code.load(Kind.REFERENCE, 0);
        }
        int slot = 1;
        for (int i = 1; i < type.parameterCount() && !type.parameterType(i).isArray(); i++) {
            Kind kind = Kind.of(type.parameterType(i));
            code.load(kind, slot);
            code.toBits(kind);
            String value = kind == Kind.REFERENCE ? "(Ljava/lang/Object;)" : "(J)";
            code.invoke(Opcodes.INVOKEVIRTUAL, Snapshot.class, "add", value + SNAPSHOT);
            slot += kind.slots();
        }
        if (type.returnType() != Snapshot.class && split) {
            Spill.pushArea(code, slot);
            code.invoke(Opcodes.INVOKEVIRTUAL, Snapshot.class, "resumeFromPiece", "(" + Spill.DESCRIPTORS + ")I");
        } else if (type.returnType() != Snapshot.class) {
            code.invoke(Opcodes.INVOKEVIRTUAL, Snapshot.class, "resume", "()Ljava/lang/Object;");
            Adapters.fitResult(code, type.returnType(), port.callee());
        }
        code.returnValue(Kind.of(type.returnType()));
        code.end();
    }
}

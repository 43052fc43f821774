package dev.praline.evaluator.resume;

import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Handler;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.evaluator.jvm.OperandStack;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** One JVM frame: its locals, then its operand stack, in slots as the JVM counts them. */
final class Activation {
    final MethodCode code;
    final long[] bits;
    final @Nullable Object[] references;

    /** Null for a slot that was never written, and for the one after a long or a double. */
    final @Nullable Kind[] kinds;

    final int stackStart;

    /** The first free slot of the stack. */
    int top;

    /** The instruction to execute. */
    int index;

    Activation(MethodCode code, int index) {
        this.code = code;
        this.index = index;
        stackStart = code.node().maxLocals;
        top = stackStart;
        // Two more, as locals are set by way of the stack.
        int size = stackStart + code.node().maxStack + 2;
        bits = new long[size];
        references = new Object[size];
        kinds = new Kind[size];
    }

    void push(Kind kind, long value) {
        set(top, kind, value, null);
        top += kind.slots();
    }

    void pushReference(@Nullable Object value) {
        set(top++, Kind.REFERENCE, 0, value);
    }

    /** Pushes a value as reflection gives it. */
    void pushReflected(Kind kind, @Nullable Object value) {
        if (kind == Kind.REFERENCE) {
            pushReference(value);
        } else if (kind != Kind.VOID) {
            push(kind, Bits.unbox(Objects.requireNonNull(value)));
        }
    }

    long pop(Kind kind) {
        top -= kind.slots();
        return bits[top];
    }

    int popInt() {
        return (int) pop(Kind.INT);
    }

    @Nullable
    Object popReference() {
        return references[--top];
    }

    /** Pops a reference that the instruction goes on to use. */
    Object popNonNull() {
        return nonNull(popReference());
    }

    Object nonNull(@Nullable Object value) {
        if (value == null) {
            // The stack trace will not show this frame, so the message names it.
            throw new NullPointerException("Cannot use null at " + code.describe(index));
        }
        return value;
    }

    /** Pops a value as reflection takes it. */
    @Nullable
    Object popReflected(Class<?> type) {
        if (type == void.class) {
            return null;
        }
        return type.isPrimitive() ? Bits.box(type, pop(Kind.of(type))) : popReference();
    }

    void load(Kind kind, int local) {
        set(top, kind, bits[local], references[local]);
        top += kind.slots();
    }

    void store(Kind kind, int local) {
        top -= kind.slots();
        set(local, kind, bits[top], references[top]);
    }

    private void set(int slot, Kind kind, long value, @Nullable Object reference) {
        kinds[slot] = kind;
        bits[slot] = value;
        references[slot] = reference;
        if (kind.slots() == 2) {
            kinds[slot + 1] = null;
        }
        if (slot > 0 && (kinds[slot - 1] == Kind.LONG || kinds[slot - 1] == Kind.DOUBLE)) {
            kinds[slot - 1] = null;
        }
    }

    void rearrange(int opcode) {
        int from = top - OperandStack.popped(opcode);
        long[] oldBits = Arrays.copyOfRange(bits, from, top);
        @Nullable Object[] oldReferences = Arrays.copyOfRange(references, from, top);
        @Nullable Kind[] oldKinds = Arrays.copyOfRange(kinds, from, top);
        top = from;
        for (int source : OperandStack.pushed(opcode)) {
            bits[top] = oldBits[source];
            references[top] = oldReferences[source];
            kinds[top++] = oldKinds[source];
        }
    }

    /** Puts a constructed object wherever its placeholder is. */
    void replace(Object placeholder, Object object) {
        for (int slot = 0; slot < top; slot++) {
            if (references[slot] == placeholder) {
                references[slot] = object;
            }
        }
    }

    /** Takes the result of the call that the frame was waiting for. */
    void completeCall(@Nullable Object result) {
        Type returned = Type.getReturnType(((MethodInsnNode) code.instruction(index)).desc);
        pushReflected(
                returned.getSort() >= Type.ARRAY
                        ? Kind.REFERENCE
                        : Kind.of(code.linker().type(returned)),
                result);
        index++;
    }

    /** Moves to the handler of the exception, and returns whether there is one. */
    boolean unwindTo(Throwable exception) {
        for (Handler handler : code.handlers()) {
            if (handler.covers(index) && handler.type().isInstance(exception)) {
                top = stackStart;
                pushReference(exception);
                index = handler.target();
                return true;
            }
        }
        return false;
    }
}

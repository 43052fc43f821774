package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.MethodFlow;
import dev.praline.evaluator.jvm.OperandStack;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** The locals and operand stack of the method that a path is in, in the JVM's slots. */
final class Frame {
    final Activation activation;
    final @Nullable Value[] locals;
    final @Nullable Value[] stack;
    int depth;

    /** The instruction that is being evaluated. */
    int index;

    private Frame(Activation activation, @Nullable Value[] locals, @Nullable Value[] stack, int depth) {
        this.activation = activation;
        this.locals = locals;
        this.stack = stack;
        this.depth = depth;
    }

    static Frame entering(Activation activation, Value[] arguments) {
        MethodNode node = activation.code.node();
        Frame frame = new Frame(activation, new Value[node.maxLocals], new Value[node.maxStack], 0);
        int slot = 0;
        for (Value argument : arguments) {
            frame.locals[slot] = argument;
            slot += argument.kind().slots();
        }
        return frame;
    }

    /** A frame that goes on from a frozen one. */
    static Frame thawed(Activation activation, JvmFrame frozen) {
        int capacity = activation.code.node().maxStack;
        Frame frame = new Frame(
                activation, frozen.locals.clone(), Arrays.copyOf(frozen.stack, capacity), frozen.stack.length);
        frame.index = frozen.index;
        return frame;
    }

    Frame copy() {
        Frame copy = new Frame(activation, locals.clone(), stack.clone(), depth);
        copy.index = index;
        return copy;
    }

    /** The frame at an instruction, without the locals that are dead there. */
    JvmFrame frozenAt(int index) {
        dropDeadLocals(index);
        return new JvmFrame(activation.caller, activation.code, index, locals.clone(), Arrays.copyOf(stack, depth));
    }

    void dropDeadLocals(int index) {
        MethodFlow flow = activation.code.flow();
        for (int slot = 0; slot < locals.length; slot++) {
            if (locals[slot] != null && !flow.isLive(index, slot)) {
                locals[slot] = null;
            }
        }
    }

    /** The number of slots, counting the locals and then the stack. */
    int size() {
        return locals.length + depth;
    }

    @Nullable
    Value slot(int slot) {
        return slot < locals.length ? locals[slot] : stack[slot - locals.length];
    }

    void setSlot(int slot, @Nullable Value value) {
        if (slot < locals.length) {
            locals[slot] = value;
        } else {
            stack[slot - locals.length] = value;
        }
    }

    Value local(int slot) {
        return Objects.requireNonNull(locals[slot]);
    }

    void setLocal(int slot, Value value) {
        Value before = slot == 0 ? null : locals[slot - 1];
        if (before != null && before.kind().slots() == 2) {
            locals[slot - 1] = null;
        }
        locals[slot] = value;
        if (value.kind().slots() == 2) {
            locals[slot + 1] = null;
        }
    }

    void push(Value value) {
        stack[depth++] = value;
        if (value.kind().slots() == 2) {
            stack[depth++] = null;
        }
    }

    Value pop() {
        Value top = stack[--depth];
        return top != null ? top : Objects.requireNonNull(stack[--depth]);
    }

    void rearrange(int opcode) {
        int base = depth - OperandStack.popped(opcode);
        @Nullable Value[] popped = Arrays.copyOfRange(stack, base, depth);
        depth = base;
        for (int position : OperandStack.pushed(opcode)) {
            stack[depth++] = popped[position];
        }
    }

    /** The virtual objects that the callers' frames hold. */
    List<Virtual> outerVirtuals() {
        return activation.caller == null ? List.of() : activation.caller.virtuals();
    }
}

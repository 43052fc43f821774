package dev.praline.evaluator.jvm;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The instructions of one method. They are addressed by index; {@link #offset} gives the JVM's bytecode index. */
public final class MethodCode {
    private final Executable method;
    private final MethodNode node;
    private final Linker linker;

    private final AbstractInsnNode[] instructions;
    private final int[] opcodes;
    private final int[] operands;
    private final int[] offsets;
    private final int[] lines;
    private final Map<LabelNode, Integer> labels = new IdentityHashMap<>();
    private final List<Handler> handlers = new ArrayList<>();

    private final @Nullable Object[] linked;
    private final @Nullable MethodHandle[] handles;
    private final boolean[] thrown;
    private volatile @Nullable MethodFlow flow;

    MethodCode(Executable method, MethodNode node, List<Integer> byteOffsets, Linker linker) {
        this.method = method;
        this.node = node;
        this.linker = linker;
        int size = byteOffsets.size();
        instructions = new AbstractInsnNode[size];
        opcodes = new int[size];
        operands = new int[size];
        offsets = new int[size];
        lines = new int[size];
        linked = new Object[size];
        handles = new MethodHandle[size];
        thrown = new boolean[size];
        int index = 0;
        int line = 0;
        for (AbstractInsnNode instruction : node.instructions) {
            if (instruction instanceof LabelNode label) {
                labels.put(label, index);
            } else if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else {
                offsets[index] = byteOffsets.get(index);
                lines[index] = line;
                instructions[index++] = instruction;
            }
        }
        for (int i = 0; i < size; i++) {
            opcodes[i] = instructions[i].getOpcode();
            if (instructions[i] instanceof VarInsnNode access) {
                operands[i] = access.var;
            } else if (instructions[i] instanceof JumpInsnNode jump) {
                operands[i] = indexOf(jump.label);
            }
        }
        for (TryCatchBlockNode entry : node.tryCatchBlocks) {
            Class<?> type = entry.type == null ? Throwable.class : linker.type(Type.getObjectType(entry.type));
            handlers.add(new Handler(indexOf(entry.start), indexOf(entry.end), indexOf(entry.handler), type));
        }
    }

    /** The method's code, or null if it is opaque: part of the JDK, native, unreadable, or in a closed package. */
    public static @Nullable MethodCode of(Executable method) {
        Class<?> owner = method.getDeclaringClass();
        // What is kept with a class of the JDK would keep the evaluator's own class loader alive.
        return Members.isPlatform(owner) ? null : ClassCode.of(owner).code(method);
    }

    public Executable method() {
        return method;
    }

    /** The method as ASM read it, with no stack map frames. Do not change it. */
    public MethodNode node() {
        return node;
    }

    /** Links with the rights of the method's class. */
    public Linker linker() {
        return linker;
    }

    public int size() {
        return instructions.length;
    }

    public AbstractInsnNode instruction(int index) {
        return instructions[index];
    }

    public int opcode(int index) {
        return opcodes[index];
    }

    /** The local that a load or store names, or the index that a jump goes to. */
    public int operand(int index) {
        return operands[index];
    }

    public int offset(int index) {
        return offsets[index];
    }

    public int indexOf(LabelNode label) {
        return Objects.requireNonNull(labels.get(label));
    }

    /** In the order in which the JVM tries them. */
    public List<Handler> handlers() {
        return handlers;
    }

    /** Where a switch instruction goes for the key. */
    public int switchTarget(int index, int key) {
        if (instructions[index] instanceof TableSwitchInsnNode table) {
            return indexOf(key < table.min || key > table.max ? table.dflt : table.labels.get(key - table.min));
        }
        LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) instructions[index];
        int position = Collections.binarySearch(lookup.keys, key);
        return indexOf(position < 0 ? lookup.dflt : lookup.labels.get(position));
    }

    /**
     * What the instruction names, as {@link Linker#link} gives it.
     *
     * @throws LinkageError as the JVM would on executing the instruction
     */
    public Object linked(int index) {
        Object known = linked[index];
        if (known == null) {
            known = linker.link(instructions[index]);
            linked[index] = known;
        }
        return known;
    }

    /** A handle that does just what a field or call instruction does. For a constructor it also allocates. */
    public MethodHandle handle(int index) {
        MethodHandle known = handles[index];
        if (known == null) {
            known = linker.handle(instructions[index]);
            handles[index] = known;
        }
        return known;
    }

    /** Whether the call at this index has thrown while it was being resumed. */
    public boolean hasThrown(int index) {
        return thrown[index];
    }

    public void noteThrown(int index) {
        thrown[index] = true;
    }

    public MethodFlow flow() {
        MethodFlow known = flow;
        if (known == null) {
            known = new MethodFlow(this);
            flow = known;
        }
        return known;
    }

    /** The instruction's line, or 0 if the class has no line numbers. */
    public int line(int index) {
        return lines[index];
    }

    /** An instruction's place, as a stack trace would give it. */
    public String describe(int index) {
        return this + (lines[index] == 0 ? "@" + offsets[index] : ":" + lines[index]);
    }

    @Override
    public String toString() {
        return Members.shortName(method);
    }
}

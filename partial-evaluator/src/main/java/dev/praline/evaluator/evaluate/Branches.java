package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.evaluator.jvm.Relation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Evaluates jumps and switches. Each returns whether it forked the path. */
final class Branches {
    /** The paths on which a condition is true and false. One is null if the condition was known. */
    record Fork(@Nullable Path ifTrue, @Nullable Path ifFalse) {
        Fork swapped() {
            return new Fork(ifFalse, ifTrue);
        }
    }

    private Branches() {}

    static Fork fork(Path path, Value condition) {
        return fork(path, condition, path.evaluation.probabilities.get(condition));
    }

    private static Fork fork(Path path, Value condition, @Nullable Double probability) {
        if (path.known(condition) instanceof Constant constant) {
            return constant.bits != 0 ? new Fork(path, null) : new Fork(null, path);
        }
        Value negated = Conditions.negatedOperand(condition);
        if (negated != null) {
            return fork(path, negated, probability == null ? null : Double.valueOf(1 - probability))
                    .swapped();
        }
        Path ifTrue = path.fork();
        Path ifFalse = path.fork();
        Value[] inputs = {condition};
        path.block.end(
                new Terminator.Branch(inputs, ifTrue.block, ifFalse.block, probability == null ? 0.5 : probability));
        Conditions.assume(ifTrue, condition, true);
        Conditions.assume(ifFalse, condition, false);
        return new Fork(ifTrue, ifFalse);
    }

    static boolean jump(MethodEvaluator method, Path path, int index) {
        MethodCode code = method.activation.code;
        int opcode = code.opcode(index);
        int target = code.operand(index);
        if (opcode == Opcodes.GOTO) {
            method.goTo(path, target);
            return false;
        }
        Value right = opcode >= Opcodes.IFNULL ? Constant.NULL : opcode <= Opcodes.IFLE ? Constant.ZERO : path.pop();
        Value left = path.pop();
        Relation relation = Relation.ofJump(opcode);
        if (left instanceof Constant a && right instanceof Constant b) {
            method.goTo(path, Conditions.holds(relation, a, b) ? target : index + 1);
            return false;
        }
        int afterBoolean = endOfBooleanIdiom(code, index, target);
        if (afterBoolean >= 0) {
            path.frame.push(Conditions.compare(path, relation.negated(), left, right));
            method.goTo(path, afterBoolean);
            return false;
        }
        // Testing a boolean for false keeps the boolean itself as the condition, with its probability.
        Fork fork = opcode == Opcodes.IFEQ
                ? fork(path, Conditions.compare(path, Relation.NE, left, right)).swapped()
                : fork(path, Conditions.compare(path, relation, left, right));
        if (fork.ifFalse != null) {
            method.goTo(fork.ifFalse, index + 1);
        }
        if (fork.ifTrue != null) {
            method.goTo(fork.ifTrue, target);
        }
        return fork.ifTrue != null && fork.ifFalse != null;
    }

    /** If the jump only chooses between pushing 1 and 0, as for {@code return a < b}, where the two ways join. */
    private static int endOfBooleanIdiom(MethodCode code, int index, int target) {
        boolean matches = target == index + 3
                && code.opcode(index + 1) == Opcodes.ICONST_1
                && code.opcode(index + 2) == Opcodes.GOTO
                && code.operand(index + 2) == index + 4
                && code.opcode(target) == Opcodes.ICONST_0;
        return matches ? index + 4 : -1;
    }

    static boolean choose(MethodEvaluator method, Path path, int index) {
        MethodCode code = method.activation.code;
        Value key = path.pop();
        if (key instanceof Constant constant) {
            method.goTo(path, code.switchTarget(index, (int) constant.bits));
            return false;
        }
        List<Integer> cases = new ArrayList<>();
        LabelNode otherwise;
        if (code.instruction(index) instanceof TableSwitchInsnNode table) {
            otherwise = table.dflt;
            for (int i = 0; i < table.labels.size(); i++) {
                cases.add(table.min + i);
            }
        } else {
            LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) code.instruction(index);
            otherwise = lookup.dflt;
            cases.addAll(lookup.keys);
        }
        int[] keys = new int[cases.size()];
        List<Block> successors = new ArrayList<>();
        for (int value : cases) {
            int target = code.switchTarget(index, value);
            if (target != code.indexOf(otherwise)
                    && path.stamp(key).includes(Constant.of(value).stamp())) {
                Path taken = path.fork();
                Conditions.learnConstant(taken, key, Constant.of(value));
                keys[successors.size()] = value;
                successors.add(taken.block);
                method.goTo(taken, target);
            }
        }
        if (successors.isEmpty()) {
            method.goTo(path, code.indexOf(otherwise));
            return false;
        }
        Path rest = path.fork();
        keys = Arrays.copyOf(keys, successors.size());
        successors.add(rest.block);
        path.block.end(new Terminator.Switch(new Value[] {key}, keys, successors));
        method.goTo(rest, code.indexOf(otherwise));
        return true;
    }
}

package dev.praline.evaluator.explain;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The values of a graph as expressions. A pure value that its own block uses once is written where it is used. */
final class Expressions {
    private static final int MAX_NESTING = 3;

    private static final Map<String, String> SYMBOLS = Map.ofEntries(
            Map.entry("ADD", "+"),
            Map.entry("SUB", "-"),
            Map.entry("MUL", "*"),
            Map.entry("DIV", "/"),
            Map.entry("REM", "%"),
            Map.entry("SHL", "<<"),
            Map.entry("SHR", ">>"),
            Map.entry("USHR", ">>>"),
            Map.entry("AND", "&"),
            Map.entry("OR", "|"),
            Map.entry("XOR", "^"));

    private static final Set<Operator> NAN_IS_LESS = Set.of(Operator.FCMPL, Operator.DCMPL);
    private static final Set<Operator> NAN_IS_GREATER = Set.of(Operator.FCMPG, Operator.DCMPG);

    /** The instructions that are written where they are used, with the depth of their expressions. */
    private final Map<Value, Integer> inlined = new HashMap<>();

    /** The pure values that only a deoptimization needs. */
    private final Set<Value> unused = new HashSet<>();

    /** Numbered as they appear. */
    private final Map<Value, String> names = new HashMap<>();

    Expressions(Graph graph) {
        Map<Value, List<Block>> users = new HashMap<>();
        for (Block block : graph.blocks()) {
            Stream.concat(
                            block.instructions.stream().flatMap(instruction -> Stream.of(instruction.inputs)),
                            Stream.of(block.terminator().inputs()))
                    .forEach(input -> users.computeIfAbsent(input, key -> new ArrayList<>())
                            .add(block));
        }
        for (Block block : graph.blocks()) {
            for (Instruction instruction : block.instructions) {
                int nesting = 1
                        + Stream.of(instruction.inputs)
                                .mapToInt(input -> inlined.getOrDefault(input, 0))
                                .max()
                                .orElse(0);
                if (isPure(instruction.operation) && !users.containsKey(instruction)) {
                    unused.add(instruction);
                } else if (isPure(instruction.operation)
                        && nesting <= MAX_NESTING
                        && List.of(block).equals(users.get(instruction))) {
                    inlined.put(instruction, nesting);
                }
            }
        }
    }

    private static boolean isPure(Operation operation) {
        return operation instanceof Operation.Arithmetic
                || operation instanceof Operation.Compare
                || operation instanceof Operation.InstanceOf
                || operation instanceof Operation.Unbox
                || operation instanceof Operation.ArrayLength;
    }

    boolean needsLine(Instruction instruction) {
        return !isInlined(instruction) && !unused.contains(instruction);
    }

    private boolean isInlined(Value value) {
        return inlined.containsKey(value);
    }

    String of(Value value) {
        if (!(value instanceof Variable)) {
            return value.toString();
        }
        return isInlined(value)
                ? definition((Instruction) value)
                : names.computeIfAbsent(value, key -> "v" + names.size());
    }

    String list(Value[] values) {
        return Stream.of(values).map(this::of).collect(Collectors.joining(", ", "(", ")"));
    }

    String definition(Instruction instruction) {
        Operation operation = instruction.operation;
        Value[] inputs = instruction.inputs;
        if (operation instanceof Operation.Arithmetic arithmetic) {
            String name = arithmetic.operator().name();
            String symbol = SYMBOLS.get(name.substring(1));
            return symbol == null ? name.toLowerCase(Locale.ROOT) + list(inputs) : infix(inputs, symbol);
        } else if (operation instanceof Operation.ExactArithmetic exact) {
            return exact.operator().method().getName() + list(inputs);
        } else if (operation instanceof Operation.Compare compare) {
            return comparison(inputs, compare.relation());
        } else if (operation instanceof Operation.InstanceOf test) {
            return operand(inputs[0]) + (test.exact() ? " is " : " instanceof ") + Members.shortName(test.type());
        } else if (operation instanceof Operation.Guard guard) {
            if (!guard.expected()
                    && isInlined(inputs[0])
                    && inputs[0] instanceof Instruction test
                    && test.operation instanceof Operation.Compare compare) {
                return "guard " + comparison(test.inputs, compare.relation().negated());
            }
            return guard.expected() ? "guard " + of(inputs[0]) : "guard !" + operand(inputs[0]);
        } else if (operation instanceof Operation.Call call) {
            return Listing.calleeOf(call) + list(inputs);
        }
        return memoryAccess(instruction);
    }

    /** The JVM compares floating-point numbers in two steps, which this joins again. */
    private String comparison(Value[] inputs, Relation relation) {
        if (isInlined(inputs[0])
                && inputs[0] instanceof Instruction order
                && order.operation instanceof Operation.Arithmetic arithmetic
                && (NAN_IS_LESS.contains(arithmetic.operator()) || NAN_IS_GREATER.contains(arithmetic.operator()))
                && inputs[1] instanceof Constant zero
                && zero.bits == 0) {
            boolean nanIsLess = NAN_IS_LESS.contains(arithmetic.operator());
            boolean needsNegation =
                    switch (relation) {
                        case EQ, NE -> false;
                        case LT, LE -> nanIsLess;
                        case GT, GE -> !nanIsLess;
                    };
            return needsNegation
                    ? "!(" + infix(order.inputs, symbolOf(relation.negated())) + ")"
                    : infix(order.inputs, symbolOf(relation));
        }
        return infix(inputs, symbolOf(relation));
    }

    private String memoryAccess(Instruction instruction) {
        Operation operation = instruction.operation;
        Value[] inputs = instruction.inputs;
        if (operation instanceof Operation.LoadField load) {
            return field(load.field(), inputs);
        } else if (operation instanceof Operation.StoreField store) {
            return field(store.field(), inputs) + " = " + of(inputs[inputs.length - 1]);
        } else if (operation instanceof Operation.LoadElement || operation instanceof Operation.StoreElement) {
            return operand(inputs[0]) + "[" + of(inputs[1]) + "]" + (inputs.length > 2 ? " = " + of(inputs[2]) : "");
        } else if (operation instanceof Operation.ArrayLength) {
            return operand(inputs[0]) + ".length";
        } else if (operation instanceof Operation.NewObject made) {
            return "new " + Members.shortName(made.layout().type()) + list(inputs);
        } else if (operation instanceof Operation.NewArray made) {
            return "new " + Members.shortName(made.type().getComponentType()) + "[" + of(inputs[0]) + "]";
        }
        String name = operation.getClass().getSimpleName();
        return Character.toLowerCase(name.charAt(0)) + name.substring(1) + list(inputs);
    }

    private String field(Field field, Value[] inputs) {
        return Members.isStatic(field) ? Members.shortName(field) : operand(inputs[0]) + "." + field.getName();
    }

    private String infix(Value[] inputs, String symbol) {
        return operand(inputs[0]) + " " + symbol + " " + operand(inputs[1]);
    }

    private String operand(Value value) {
        String text = of(value);
        return isInlined(value) && text.contains(" ") ? "(" + text + ")" : text;
    }

    private static String symbolOf(Relation relation) {
        return switch (relation) {
            case EQ -> "==";
            case NE -> "!=";
            case LT -> "<";
            case GE -> ">=";
            case GT -> ">";
            case LE -> "<=";
        };
    }
}

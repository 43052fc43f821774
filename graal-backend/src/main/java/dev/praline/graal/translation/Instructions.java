package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.graal.stubs.Jvmci;
import jdk.graal.compiler.core.common.type.TypeReference;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.extended.BoxNode;
import jdk.graal.compiler.nodes.extended.GetClassNode;
import jdk.graal.compiler.nodes.extended.UnboxNode;
import jdk.graal.compiler.nodes.java.ArrayLengthNode;
import jdk.graal.compiler.nodes.java.InstanceOfNode;
import jdk.graal.compiler.nodes.java.NewArrayNode;
import jdk.vm.ci.meta.ResolvedJavaType;

/** Translates the instructions that are not calls. */
final class Instructions {
    private final Nodes nodes;
    private final Values values;
    private final Facts facts;
    private final Exits exits;
    private final Memory memory;

    Instructions(Nodes nodes, Values values, Facts facts, States states, Exits exits) {
        this.nodes = nodes;
        this.values = values;
        this.facts = facts;
        this.exits = exits;
        this.memory = new Memory(nodes, values, facts, states);
    }

    void translate(Block block) {
        memory.enter(block.state);
        for (Instruction instruction : block.instructions) {
            // A call and its exception are translated with the terminator that leads from one to the other.
            if (!(instruction.operation instanceof Operation.Call
                    || instruction.operation instanceof Operation.CaughtException)) {
                translate(instruction);
            }
        }
    }

    private void translate(Instruction instruction) {
        Operation operation = instruction.operation;
        if (operation instanceof Operation.Guard guard) {
            Value tested = instruction.inputs[0];
            Condition condition = Condition.of(values.of(tested));
            facts.learn(
                    tested,
                    guard.expected(),
                    exits.guard(guard.expected() ? condition : condition.not(), guard.exit()));
        } else if (operation instanceof Operation.StoreField store) {
            memory.storeField(store.field(), instruction);
        } else if (operation instanceof Operation.StoreElement store) {
            memory.storeElement(store.elementType(), instruction);
        } else if (!(operation instanceof Operation.CheckValid)) {
            // A validity check needs no code, as HotSpot deoptimizes invalidated frames at their next safepoint.
            values.define(instruction, nodes.add(value(operation, instruction.inputs)));
        }
    }

    private ValueNode value(Operation operation, Value[] inputs) {
        if (operation instanceof Operation.Arithmetic arithmetic) {
            return arithmetic(arithmetic.operator(), inputs);
        } else if (operation instanceof Operation.ExactArithmetic exact) {
            ValueNode x = values.of(inputs[0]);
            ValueNode y = values.of(inputs[1]);
            Condition fits = new Condition(Arithmetic.overflows(exact.operator(), x, y), true);
            return Arithmetic.exact(exact.operator(), x, y, exits.guard(fits, exact.exit()));
        } else if (operation instanceof Operation.Compare compare) {
            return Condition.compare(compare.relation(), values.of(inputs[0]), values.of(inputs[1]))
                    .asValue();
        } else if (operation instanceof Operation.InstanceOf test) {
            return new Condition(InstanceOfNode.create(reference(test), values.of(inputs[0])), false).asValue();
        } else if (operation instanceof Operation.FitsArray) {
            return new Condition(memory.fitsArray(inputs[0], inputs[1]), false).asValue();
        } else if (operation instanceof Operation.GetClass) {
            return new GetClassNode(
                    Nodes.objectStamp(Class.class, true, true), facts.instance(inputs[0], Object.class));
        } else if (operation instanceof Operation.Box box) {
            return BoxNode.create(values.of(inputs[0]), Nodes.type(Bits.boxClass(box.type())), Nodes.kind(box.type()));
        } else if (operation instanceof Operation.Unbox unbox) {
            ValueNode box = facts.instance(inputs[0], Bits.boxClass(unbox.type()));
            return new UnboxNode(box, Nodes.kind(unbox.type()), Jvmci.META);
        } else if (operation instanceof Operation.NewObject allocation) {
            return memory.newObject(allocation.layout(), inputs);
        } else if (operation instanceof Operation.NewArray allocation) {
            return new NewArrayNode(Nodes.type(allocation.type().getComponentType()), values.of(inputs[0]), true);
        } else if (operation instanceof Operation.ArrayLength) {
            return new ArrayLengthNode(facts.array(inputs[0]));
        } else if (operation instanceof Operation.LoadField load) {
            return memory.loadField(load.field(), inputs);
        } else if (operation instanceof Operation.LoadElement load) {
            return memory.loadElement(load.elementType(), inputs);
        }
        throw new IllegalArgumentException("Graal has no node for " + operation);
    }

    private ValueNode arithmetic(Operator operator, Value[] inputs) {
        ValueNode x = values.of(inputs[0]);
        if (inputs.length == 1) {
            return Arithmetic.unary(operator, x);
        }
        ValueNode y = values.of(inputs[1]);
        return operator.dividesIntegers()
                ? Arithmetic.division(nodes, operator, x, y)
                : Arithmetic.binary(operator, x, y);
    }

    private TypeReference reference(Operation.InstanceOf test) {
        ResolvedJavaType type = Nodes.type(test.type());
        return test.exact()
                ? TypeReference.createExactTrusted(type)
                : TypeReference.createTrusted(nodes.graph.getAssumptions(), type);
    }
}

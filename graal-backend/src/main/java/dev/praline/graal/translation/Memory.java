package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Layout;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Members;
import dev.praline.graal.stubs.Jvmci;
import java.lang.reflect.Field;
import jdk.graal.compiler.core.common.memory.MemoryOrderMode;
import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.StateSplit;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.extended.GuardingNode;
import jdk.graal.compiler.nodes.extended.LoadArrayComponentHubNode;
import jdk.graal.compiler.nodes.extended.LoadHubNode;
import jdk.graal.compiler.nodes.java.FinalFieldBarrierNode;
import jdk.graal.compiler.nodes.java.InstanceOfDynamicNode;
import jdk.graal.compiler.nodes.java.LoadFieldNode;
import jdk.graal.compiler.nodes.java.LoadIndexedNode;
import jdk.graal.compiler.nodes.java.NewInstanceNode;
import jdk.graal.compiler.nodes.java.StoreFieldNode;
import jdk.graal.compiler.nodes.java.StoreIndexedNode;
import jdk.graal.compiler.nodes.spi.StampProvider;
import jdk.vm.ci.meta.ConstantReflectionProvider;
import org.jspecify.annotations.Nullable;

/** Translates the operations on objects and arrays. */
final class Memory {
    private final Nodes nodes;
    private final Values values;
    private final Facts facts;
    private final States states;
    private @Nullable FrameState lastState;
    private jdk.graal.compiler.nodes.@Nullable FrameState lastStateNode;

    Memory(Nodes nodes, Values values, Facts facts, States states) {
        this.nodes = nodes;
        this.values = values;
        this.facts = facts;
        this.states = states;
    }

    /** The layout says what the constructor would store, so it need not be called. */
    ValueNode newObject(Layout layout, Value[] arguments) {
        ValueNode object = nodes.add(new NewInstanceNode(Nodes.type(layout.type()), true));
        boolean hasFinalFields = false;
        for (int i = 0; i < layout.fields().size(); i++) {
            Field field = layout.fields().get(i);
            Value value = layout.initialValue(i, arguments);
            if (!(value instanceof Constant constant && constant.isInitial())) {
                ValueNode stored = facts.assignable(value, field.getType());
                addStore(
                        new StoreFieldNode(object, Jvmci.META.lookupJavaField(field), stored, MemoryOrderMode.PLAIN),
                        null);
                hasFinalFields |= layout.isFinal(i);
            }
        }
        if (hasFinalFields) {
            nodes.add(new FinalFieldBarrierNode(object));
        }
        return object;
    }

    ValueNode loadField(Field field, Value[] inputs) {
        return LoadFieldNode.create(
                nodes.graph.getAssumptions(), holder(field, inputs), Jvmci.META.lookupJavaField(field));
    }

    void storeField(Field field, Instruction store) {
        ValueNode value = facts.assignable(store.inputs[store.inputs.length - 1], field.getType());
        addStore(
                new StoreFieldNode(holder(field, store.inputs), Jvmci.META.lookupJavaField(field), value), store.state);
    }

    private @Nullable ValueNode holder(Field field, Value[] inputs) {
        return Members.isStatic(field) ? null : facts.instance(inputs[0], field.getDeclaringClass());
    }

    ValueNode loadElement(Class<?> elementType, Value[] inputs) {
        ValueNode array = facts.instance(inputs[0], elementType.arrayType());
        return new LoadIndexedNode(
                nodes.graph.getAssumptions(), array, values.of(inputs[1]), nodes.anchor(), Nodes.kind(elementType));
    }

    void storeElement(Class<?> elementType, Instruction store) {
        ValueNode array = facts.instance(store.inputs[0], elementType.arrayType());
        ValueNode index = values.of(store.inputs[1]);
        ValueNode value = values.of(store.inputs[2]);
        GuardingNode checked = nodes.anchor();
        addStore(new StoreIndexedNode(array, index, checked, checked, Nodes.kind(elementType), value), store.state);
    }

    /** Starts a block, in which this state holds until the first store. */
    void enter(@Nullable FrameState state) {
        lastState = state;
        lastStateNode = null;
    }

    /** Graal wants a state after every store, so one that the program cannot see gets the state before it again. */
    private <T extends ValueNode & StateSplit> void addStore(T node, @Nullable FrameState after) {
        if (after != null) {
            enter(after);
        }
        if (lastStateNode == null) {
            lastStateNode = states.of(lastState);
        }
        nodes.add(node).setStateAfter(lastStateNode);
    }

    LogicNode fitsArray(Value array, Value value) {
        StampProvider stamps = nodes.providers.getStampProvider();
        ConstantReflectionProvider constants = nodes.providers.getConstantReflection();
        ValueNode arrayClass =
                nodes.add(LoadHubNode.create(facts.instance(array, Object[].class), stamps, Jvmci.META, constants));
        ValueNode elementClass = nodes.add(LoadArrayComponentHubNode.create(arrayClass, stamps, Jvmci.META, constants));
        return InstanceOfDynamicNode.create(
                nodes.graph.getAssumptions(), constants, elementClass, values.of(value), true);
    }
}

package dev.praline.evaluator.explain;

import dev.praline.evaluator.evaluate.Origins;
import dev.praline.evaluator.evaluate.Place;
import dev.praline.evaluator.evaluate.Refusal;
import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Members;
import dev.praline.frame.FrameDescriptor;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the use for which an object, a frame or a box had to be allocated. */
final class Escapes {
    private static final String NEEDED = "None if the program keeps it.";
    private static final String SEE_CALL = "See why that call stays.";

    /** The user is an instruction or a terminator. */
    private record Use(Object user, int position) {}

    record Escape(@Nullable Site site, Advice advice) {}

    private final Origins origins;
    private final Map<Value, List<Use>> uses = new HashMap<>();

    Escapes(Graph graph, Origins origins) {
        this.origins = origins;
        for (Block block : graph.blocks()) {
            for (Instruction instruction : block.instructions) {
                note(instruction, instruction.inputs);
            }
            note(block.terminator(), block.terminator().inputs());
        }
    }

    private void note(Object user, Value[] inputs) {
        for (int position = 0; position < inputs.length; position++) {
            uses.computeIfAbsent(inputs[position], value -> new ArrayList<>()).add(new Use(user, position));
        }
    }

    /** Whether the allocation is of a frame or of the arrays that hold its slots. */
    boolean belongsToFrame(Instruction allocation) {
        List<Place> stack = origins.stackOf(allocation);
        return !stack.isEmpty() && stack.get(0).code().method().getDeclaringClass() == FrameDescriptor.class;
    }

    /** Null for an array that is only allocated because its frame is, or as a compiled loop hands it back. */
    @Nullable
    Escape ofFrame(Instruction allocation) {
        for (Use use : uses.getOrDefault(allocation, List.of())) {
            if (use.user instanceof Instruction user && belongsToFrame(user)) {
                return null;
            }
        }
        Use use = firstEscape(allocation);
        Instruction user = use != null && use.user instanceof Instruction instruction ? instruction : null;
        if (user != null && Site.isBookkeeping(user, origins)) {
            return null;
        }
        Site site = user == null ? null : Site.of(user, origins);
        if (user != null && user.operation instanceof Operation.Call) {
            String fix = origins.refusalOf(user) == Refusal.UNKNOWN_RECEIVER
                    ? Variables.whyNotConstant(user.inputs[0]).fix()
                    : "Read the values from the frame first, and pass those.";
            return new Escape(site, new Advice("the frame escapes into this call of " + calleeOf(user), fix));
        } else if (use != null && user != null && hasVariableIndex(user, use)) {
            return new Escape(
                    site, Variables.whyNotConstantIndex(user.inputs[1]).causing("the slot's number is not a constant"));
        }
        return new Escape(
                site,
                new Advice(
                        "the frame " + describe(use),
                        "Keep only the captured variables outside the frame, as LocalScopes does."));
    }

    Advice ofObject(Instruction allocation) {
        if (allocation.operation instanceof Operation.NewArray && !(allocation.inputs[0] instanceof Constant)) {
            return Variables.whyNotConstantIndex(allocation.inputs[0]).causing("its length is not a constant");
        }
        Use use = firstEscape(allocation);
        if (use != null && use.user instanceof Instruction user) {
            if (hasVariableIndex(user, use)) {
                return Variables.whyNotConstantIndex(user.inputs[1]).causing("an index into it is not a constant");
            } else if (user.operation instanceof Operation.Call) {
                String fix =
                        callsFramework(user) ? SEE_CALL : "Pass the values in it instead, or see why that call stays.";
                return new Advice("it " + describe(use), fix);
            }
        }
        return new Advice("it " + describe(use), NEEDED);
    }

    Advice ofBox(Instruction box) {
        Use use = firstEscape(box);
        Object user = use == null ? null : use.user;
        String fix = "Keep it in a field of its primitive type, or in a DynamicObject.";
        if (user instanceof Instruction instruction && instruction.operation instanceof Operation.Call) {
            fix = callsFramework(instruction)
                    ? SEE_CALL
                    : "Add a specialization for the primitive type, which calls a method that takes that type.";
        } else if (user instanceof Terminator) {
            fix = "None if the guest really has values of several types here.";
        }
        return new Advice("it " + describe(use), fix);
    }

    private @Nullable Use firstEscape(Instruction allocation) {
        for (Use use : uses.getOrDefault(allocation, List.of())) {
            if (!(use.user instanceof Instruction user)
                    || user.operation instanceof Operation.Call
                    || user.operation instanceof Operation.NewObject
                    || hasVariableIndex(user, use)
                    || (user.operation instanceof Operation.Effect && use.position == user.inputs.length - 1)) {
                return use;
            }
        }
        return null;
    }

    private static boolean hasVariableIndex(Instruction user, Use use) {
        return (user.operation instanceof Operation.LoadElement || user.operation instanceof Operation.StoreElement)
                && use.position == 0
                && !(user.inputs[1] instanceof Constant);
    }

    private static String describe(@Nullable Use use) {
        if (use == null) {
            return "is too large to stay virtual, or escapes on a path that was removed";
        } else if (use.user instanceof Terminator.Jump) {
            return "meets a value of another kind where paths join";
        } else if (!(use.user instanceof Instruction user)) {
            return use.user instanceof Terminator.Throw ? "is thrown out of the function" : "is the function's result";
        } else if (user.operation instanceof Operation.Call) {
            return "is passed to " + calleeOf(user);
        } else if (user.operation instanceof Operation.StoreField store) {
            return "is stored in field `" + store.field().getName() + "`";
        } else if (user.operation instanceof Operation.NewObject made) {
            return "is held by a new " + Members.shortName(made.layout().type());
        }
        return "is stored in an array";
    }

    private static boolean callsFramework(Instruction call) {
        return call.operation instanceof Operation.Invoke invoke
                && invoke.code().linked(invoke.index()) instanceof Member callee
                && Site.isFramework(callee.getDeclaringClass());
    }

    private static String calleeOf(Instruction call) {
        return Listing.calleeOf((Operation.Call) call.operation);
    }
}

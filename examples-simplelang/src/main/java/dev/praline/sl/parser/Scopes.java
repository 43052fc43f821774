package dev.praline.sl.parser;

import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.sl.parser.SimpleLanguageParser.AssignContext;
import dev.praline.sl.parser.SimpleLanguageParser.BlockContext;
import dev.praline.sl.parser.SimpleLanguageParser.NameContext;
import dev.praline.sl.parser.SimpleLanguageParser.StatementContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.tree.ParseTree;

/**
 * The local variables of one function. A name assigned directly in a block is local to that whole block, unless an
 * enclosing block has it. Slots are numbered in the order that {@code stacktrace()} lists them, and are never reused.
 */
final class Scopes {
    private final FrameDescriptor.Builder frame = FrameDescriptor.newBuilder();
    private final Map<String, Integer> visible = new HashMap<>();

    /** For each open block, the names that it declared. */
    private final Deque<List<String>> blocks = new ArrayDeque<>();

    private int scratchSlot = -1;

    /** Returns the parameter's slot. Two parameters with one name share it. */
    int declareParameter(String name) {
        declare(name);
        return slotOf(name);
    }

    void enter(BlockContext block) {
        List<String> declared = new ArrayList<>();
        for (StatementContext statement : block.statement()) {
            declareAssignedIn(statement, declared);
        }
        blocks.push(declared);
    }

    void leave() {
        for (String name : blocks.pop()) {
            visible.remove(name);
        }
    }

    /** The slot of a variable, or -1 if the name is a function's here. */
    int slotOf(String name) {
        return visible.getOrDefault(name, -1);
    }

    /** A slot with no name, for a value that is read back before anything else is evaluated. */
    int scratchSlot() {
        if (scratchSlot < 0) {
            scratchSlot = frame.addSlot(FrameSlotKind.Illegal, null, null);
        }
        return scratchSlot;
    }

    FrameDescriptor toFrameDescriptor() {
        return frame.build();
    }

    private void declareAssignedIn(ParseTree tree, List<String> declared) {
        if (tree instanceof NameContext name && name.getChild(1) instanceof AssignContext) {
            String variable = name.getStart().getText();
            if (declare(variable)) {
                declared.add(variable);
            }
        }
        for (int i = 0; i < tree.getChildCount(); i++) {
            if (!(tree.getChild(i) instanceof BlockContext)) {
                declareAssignedIn(tree.getChild(i), declared);
            }
        }
    }

    private boolean declare(String name) {
        if (visible.containsKey(name)) {
            return false;
        }
        visible.put(name, frame.addSlot(FrameSlotKind.Illegal, name, null));
        return true;
    }
}

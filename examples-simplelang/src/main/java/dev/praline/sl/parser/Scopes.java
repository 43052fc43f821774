package dev.praline.sl.parser;

import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.frame.Local;
import dev.praline.sl.parser.SimpleLanguageParser.AssignContext;
import dev.praline.sl.parser.SimpleLanguageParser.BlockContext;
import dev.praline.sl.parser.SimpleLanguageParser.NameContext;
import dev.praline.sl.parser.SimpleLanguageParser.StatementContext;
import dev.praline.source.SourceSection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/**
 * The local variables of one function. A name assigned directly in a block is local to that whole block, unless an
 * enclosing block has it. Slots are numbered in the order that {@code stacktrace()} lists them, and are never reused.
 */
final class Scopes {
    private final FrameDescriptor.Builder frame = FrameDescriptor.newBuilder();
    private final Map<String, Integer> visible = new HashMap<>();

    /** For each open block, the names that it declared. */
    private final Deque<List<String>> blocks = new ArrayDeque<>();

    /** The variables of a prompt, which have no slots because they outlast the frame. */
    private final Set<String> kept = new HashSet<>();

    private int scratchSlot = -1;
    private boolean inline;

    /** The variables for an expression that runs in a frame that exists already, and so can add no slot. */
    static Scopes of(List<Local> locals) {
        Scopes scopes = new Scopes();
        scopes.inline = true;
        for (Local local : locals) {
            scopes.visible.put(local.getName(), local.getSlot());
        }
        return scopes;
    }

    boolean isInline() {
        return inline;
    }

    /** Returns the parameter's slot. Two parameters with one name share it. */
    int declareParameter(String name) {
        declare(name, null);
        return slotOf(name);
    }

    /** Takes the statements of a prompt for the outermost block, which has these variables from earlier inputs. */
    void keep(List<String> earlier, List<StatementContext> statements) {
        kept.addAll(earlier);
        kept.addAll(assignedIn(statements));
    }

    boolean isKept(String name) {
        return kept.contains(name);
    }

    void enter(BlockContext block, Positions positions) {
        List<String> declared = new ArrayList<>();
        SourceSection extent = positions.of(block);
        for (String name : assignedIn(block.statement())) {
            if (!isKept(name) && declare(name, extent)) {
                declared.add(name);
            }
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

    private static List<String> assignedIn(List<StatementContext> statements) {
        List<String> names = new ArrayList<>();
        for (StatementContext statement : statements) {
            collectAssigned(statement, names);
        }
        return names;
    }

    private static void collectAssigned(ParseTree tree, List<String> names) {
        if (tree instanceof NameContext name && name.getChild(1) instanceof AssignContext) {
            names.add(name.getStart().getText());
        }
        for (int i = 0; i < tree.getChildCount(); i++) {
            if (!(tree.getChild(i) instanceof BlockContext)) {
                collectAssigned(tree.getChild(i), names);
            }
        }
    }

    /** @param extent where a debugger shows the variable, or null for everywhere */
    private boolean declare(String name, @Nullable SourceSection extent) {
        if (visible.containsKey(name)) {
            return false;
        }
        visible.put(name, frame.addSlot(FrameSlotKind.Illegal, name, extent));
        return true;
    }
}

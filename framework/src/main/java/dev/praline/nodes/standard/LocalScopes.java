package dev.praline.nodes.standard;

import dev.praline.Language;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.frame.Local;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the local variables of one function while it is parsed, in one pass, and makes the nodes that use them. A
 * variable lives in a frame slot. If an inner function turns out to use it, it lives in a {@link Cell}, and
 * {@link #finish} changes the nodes made so far. Each run of a declaration makes a new variable.
 */
public final class LocalScopes {
    private final @Nullable LocalScopes enclosing;

    /** Innermost first. The last is the function's own. */
    private final Deque<Map<String, Variable>> blocks = new ArrayDeque<>();

    private final List<Variable> declared = new ArrayList<>();
    private final List<Variable> capturedHere = new ArrayList<>();
    private final Map<Variable, CellAddress> inherited = new LinkedHashMap<>();

    /** Where the enclosing function finds each of the inherited cells. */
    private final List<CellAddress> captures = new ArrayList<>();

    private int nextSlot;
    private int slotCount;

    /** One declaration. */
    public static final class Variable {
        private final LocalScopes owner;
        private final String name;
        private final int slot;
        private final List<ExpressionNode> uses = new ArrayList<>();
        private @Nullable ExpressionNode declaration;
        private @Nullable StatementNode scope;
        private boolean captured;

        private Variable(LocalScopes owner, String name, int slot) {
            this.owner = owner;
            this.name = name;
            this.slot = slot;
        }
    }

    /** @param enclosing the scopes of the function around this one, if there is one */
    public LocalScopes(@Nullable LocalScopes enclosing) {
        this.enclosing = enclosing;
        blocks.push(new HashMap<>());
    }

    /** The scopes for an expression that runs in the frame of the request's location. It can declare nothing. */
    public static LocalScopes at(Language.InlineParsingRequest request) {
        LocalScopes elsewhere = new LocalScopes(null);
        LocalScopes scopes = new LocalScopes(elsewhere);
        for (Local local : request.getLocals()) {
            Variable variable = new Variable(
                    local instanceof LocalNames.Captured ? elsewhere : scopes, local.getName(), local.getSlot());
            if (local instanceof LocalNames.Captured captured) {
                scopes.inherited.put(variable, captured.address);
            }
            scopes.blocks.element().put(variable.name, variable);
        }
        return scopes;
    }

    /** Begins a block, whose variables end with {@link #closeBlock}. */
    public void openBlock() {
        blocks.push(new HashMap<>());
    }

    /** Ends the innermost block, and returns the statement to run in place of its body. */
    public StatementNode closeBlock(StatementNode body) {
        Map<String, Variable> block = blocks.pop();
        if (block.isEmpty()) {
            return body;
        }
        nextSlot -= block.size();
        StatementNode scope = new ScopeNode(body, nextSlot, nextSlot + block.size());
        for (Variable variable : block.values()) {
            variable.scope = scope;
        }
        return scope;
    }

    /** Whether the parser is in no function and in no block. */
    public boolean isOutermost() {
        return enclosing == null && blocks.size() == 1;
    }

    public boolean innermostBlockHas(String name) {
        return blocks.element().containsKey(name);
    }

    /** The variable of this name in the innermost block, which is added if it is not there. */
    public Variable declare(String name) {
        Variable variable = blocks.element().get(name);
        if (variable == null) {
            variable = new Variable(this, name, nextSlot++);
            declared.add(variable);
            blocks.element().put(name, variable);
            slotCount = Math.max(slotCount, nextSlot);
        }
        return variable;
    }

    /** The nearest variable of this name, in this function or in one around it. */
    public @Nullable Variable find(String name) {
        for (Map<String, Variable> block : blocks) {
            Variable variable = block.get(name);
            if (variable != null) {
                return variable;
            }
        }
        return enclosing == null ? null : enclosing.find(name);
    }

    /** Gives a variable of this function its first value. The node must run before any read of the variable. */
    public ExpressionNode initialize(Variable variable, ExpressionNode value) {
        ExpressionNode declaration = write(variable, value);
        variable.declaration = declaration;
        return declaration;
    }

    /** Reaches the variable in its frame slot or, from an inner function, in its cell. */
    public ExpressionNode write(Variable variable, ExpressionNode value) {
        return variable.owner == this
                ? use(variable, new WriteLocalNode(variable.slot, value))
                : new WriteCellNode(cellOf(variable), false, value);
    }

    /** Reaches the variable in its frame slot or, from an inner function, in its cell. */
    public ExpressionNode read(Variable variable) {
        return variable.owner == this
                ? use(variable, new ReadLocalNode(variable.slot))
                : new ReadCellNode(cellOf(variable));
    }

    /** The slots for the function's root. Ask when its body is parsed. */
    public FrameDescriptor frameDescriptor() {
        FrameDescriptor.Builder slots = FrameDescriptor.newBuilder();
        slots.addSlots(slotCount, FrameSlotKind.Illegal);
        return slots.build();
    }

    /** Completes the function's tree, before it first runs, and returns what its closures must capture. */
    public Captures finish(RootNode root) {
        if (!capturedHere.isEmpty()) {
            root.adoptChildren();
        }
        for (Variable variable : capturedHere) {
            moveToCell(variable);
        }
        if (root instanceof FunctionRoot function
                && EngineMember.engineOf(root.getLanguage()).treeObserver() != null) {
            function.localNames = names();
        }
        return new Captures(captures);
    }

    private LocalNames names() {
        LocalNames names = new LocalNames();
        for (Map.Entry<Variable, CellAddress> outer : inherited.entrySet()) {
            names.inherit(outer.getKey().name, outer.getValue());
        }
        for (Variable own : declared) {
            names.declare(own.name, own.slot, own.captured, own.declaration, own.scope);
        }
        return names;
    }

    private static ExpressionNode use(Variable variable, ExpressionNode node) {
        variable.uses.add(node);
        return node;
    }

    private CellAddress cellOf(Variable variable) {
        if (variable.owner == this) {
            if (!variable.captured) {
                variable.captured = true;
                capturedHere.add(variable);
            }
            return new CellAddress(true, variable.slot);
        }
        CellAddress address = inherited.get(variable);
        if (address == null) {
            address = new CellAddress(false, captures.size());
            inherited.put(variable, address);
            captures.add(Objects.requireNonNull(enclosing, "The variable is out of scope")
                    .cellOf(variable));
        }
        return address;
    }

    private static void moveToCell(Variable variable) {
        CellAddress address = new CellAddress(true, variable.slot);
        for (ExpressionNode use : variable.uses) {
            // A parser may drop a node, such as the read that proves to be the target of an assignment.
            if (use.getParent() != null) {
                ExpressionNode moved = use instanceof WriteLocalNode write
                        ? new WriteCellNode(address, use == variable.declaration, write.value)
                        : new ReadCellNode(address);
                SourceSection section = use.getSourceSection();
                if (section != null) {
                    moved.setSourceSection(section);
                }
                use.replace(moved);
                if (use == variable.declaration) {
                    variable.declaration = moved;
                }
            }
        }
    }
}

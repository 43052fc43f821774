package dev.praline.nodes.standard;

import dev.praline.frame.Frame;
import dev.praline.frame.Local;
import dev.praline.nodes.Node;
import dev.praline.nodes.NodeUtil;
import dev.praline.nodes.RootNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The names of the variables of one function. Only a context that has an instrumenter keeps them. */
final class LocalNames implements BiFunction<Node, RootNode, List<Local>> {
    private final List<Local> inherited = new ArrayList<>();
    private final List<Declared> declared = new ArrayList<>();

    /** @param scope null for the function's own block */
    private record Declared(
            Local local,
            @Nullable Node declaration,
            @Nullable Node scope) {}

    /** A variable in a cell. */
    static final class Captured extends Local {
        final CellAddress address;

        private Captured(String name, CellAddress address) {
            super(name, address.inFrame() ? address.index() : -1);
            this.address = address;
        }

        @Override
        public boolean isInherited() {
            return !address.inFrame();
        }

        @Override
        public @Nullable Object read(Frame frame) {
            Cell cell = address.find(frame.materialize());
            if (cell.content == Cell.LONG) {
                return cell.bits;
            }
            return cell.content == Cell.DOUBLE ? (Object) Double.longBitsToDouble(cell.bits) : cell.content;
        }

        @Override
        public void write(Frame frame, Object value) {
            address.find(frame.materialize()).content = value;
        }
    }

    void inherit(String name, CellAddress address) {
        inherited.add(new Captured(name, address));
    }

    void declare(String name, int slot, boolean captured, @Nullable Node declaration, @Nullable Node scope) {
        Local local = captured ? new Captured(name, new CellAddress(true, slot)) : new Local(name, slot);
        declared.add(new Declared(local, declaration, scope));
    }

    /** The variables at a position. One counts only after its declaration: until then its slot may hold another's. */
    @Override
    public List<Local> apply(Node position, RootNode root) {
        Set<Node> open = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Node node = position; node != null; node = node.getParent()) {
            open.add(node);
        }
        Set<Node> finished = finishedBefore(position, root, open);
        Map<String, Local> visible = new LinkedHashMap<>();
        for (Local local : inherited) {
            visible.put(local.getName(), local);
        }
        for (Declared variable : declared) {
            if ((variable.scope == null || open.contains(variable.scope))
                    && (variable.declaration == null || finished.contains(variable.declaration))) {
                visible.put(variable.local.getName(), variable.local);
            }
        }
        return List.copyOf(visible.values());
    }

    private static Set<Node> finishedBefore(Node position, RootNode root, Set<Node> open) {
        Set<Node> finished = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Node node : NodeUtil.findAllNodeInstances(root, Node.class)) {
            if (node == position) {
                break;
            } else if (!open.contains(node)) {
                finished.add(node);
            }
        }
        return finished;
    }
}

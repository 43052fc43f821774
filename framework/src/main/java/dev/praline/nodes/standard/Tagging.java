package dev.praline.nodes.standard;

import dev.praline.instrumentation.DebuggerTags;
import dev.praline.instrumentation.InstrumentableNode.WrapperNode;
import dev.praline.instrumentation.StandardTags;
import dev.praline.instrumentation.Tag;
import dev.praline.nodes.Node;
import dev.praline.nodes.NodeUtil;
import dev.praline.nodes.RepeatingNode;
import org.jspecify.annotations.Nullable;

/** The tags of the standard nodes. They follow from a node's class and place, so they take no memory. */
final class Tagging {
    private Tagging() {}

    static boolean hasTag(StatementNode node, Class<? extends Tag> tag) {
        if (tag == StandardTags.RootTag.class) {
            return isBody(node);
        } else if (node.getSourceSection() == null) {
            return false;
        } else if (tag == StandardTags.StatementTag.class) {
            // A loop leaves this tag to its iterations, so that tools come back to its line.
            return node instanceof ExpressionNode ? standsAlone(node) : !(node instanceof WhileNode);
        } else if (tag == StandardTags.ExpressionTag.class) {
            return node instanceof ExpressionNode;
        } else if (tag == StandardTags.CallTag.class) {
            return dispatches(node);
        } else if (tag == StandardTags.ReadVariableTag.class) {
            return node instanceof ReadLocalNode || node instanceof ReadCellNode || node instanceof Globals.ReadNode;
        } else if (tag == StandardTags.WriteVariableTag.class) {
            return node instanceof WriteLocalNode || node instanceof WriteCellNode || node instanceof Globals.WriteNode;
        }
        return tag == DebuggerTags.AlwaysHalt.class && node instanceof DebuggerNode;
    }

    static boolean isBody(StatementNode node) {
        return parentOf(node) instanceof FunctionRoot;
    }

    /** Whether the iteration is that of a loop with a position. */
    static boolean isStatement(RepeatingNode iteration) {
        WhileNode loop = NodeUtil.findParent((Node) iteration, WhileNode.class);
        return loop != null && loop.getSourceSection() != null;
    }

    private static boolean standsAlone(StatementNode expression) {
        Node parent = parentOf(expression);
        return parent instanceof BlockNode
                || parent instanceof ScopeNode
                || parent instanceof IfNode
                || parent instanceof RepeatingNode;
    }

    /** Whether the node has a call site of its own, as opposed to one in an operand. */
    private static boolean dispatches(Node node) {
        for (Node child : node.getChildren()) {
            if (child instanceof DispatchNode || (!(child instanceof StatementNode) && dispatches(child))) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Node parentOf(Node node) {
        Node parent = node.getParent();
        return parent instanceof WrapperNode ? parent.getParent() : parent;
    }
}

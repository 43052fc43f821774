package dev.praline.tiny.nodes;

import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.tiny.runtime.GuestContext;
import dev.praline.tiny.runtime.Nothing;

/** {@code print value;} */
@NodeChild("value")
public abstract class PrintNode extends ExpressionNode {
    private final GuestContext context;

    PrintNode(GuestContext context) {
        this.context = context;
    }

    @Specialization
    Object print(Object value) {
        context.print(value);
        return Nothing.VALUE;
    }
}

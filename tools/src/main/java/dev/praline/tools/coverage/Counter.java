package dev.praline.tools.coverage;

import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.ExecutionEventNode;

/** How often one place was entered. It is public so that compiled code reaches the field directly. */
public final class Counter {
    public long count;

    Counter() {}

    ExecutionEventNode newNode() {
        return new ExecutionEventNode() {
            @Override
            protected void onEnter(VirtualFrame frame) {
                count++;
            }
        };
    }
}

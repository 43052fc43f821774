package dev.praline.it.dsl;

import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;

/** A child that records how it was run. */
class Input extends Expr {
    Object value;
    String lastRun;

    Input(Object value) {
        this.value = value;
    }

    @Override
    Object execute(VirtualFrame frame) {
        lastRun = "boxed";
        return value;
    }

    @Override
    int executeInt(VirtualFrame frame) throws UnexpectedResultException {
        lastRun = "int";
        return DslSupport.expectInteger(value);
    }

    @Override
    long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        lastRun = "long";
        return DslSupport.expectLong(value);
    }
}

package dev.praline.it.dsl;

import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.UnexpectedResultException;

/** A base node with typed execute methods. */
abstract class Expr extends Node {
    abstract Object execute(VirtualFrame frame);

    int executeInt(VirtualFrame frame) throws UnexpectedResultException {
        return DslSupport.expectInteger(execute(frame));
    }

    long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        return DslSupport.expectLong(execute(frame));
    }
}

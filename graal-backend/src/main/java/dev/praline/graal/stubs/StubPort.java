package dev.praline.graal.stubs;

import dev.praline.evaluator.graph.Port;

/** A port that is a stub. */
public interface StubPort extends Port {
    Stub stub();
}

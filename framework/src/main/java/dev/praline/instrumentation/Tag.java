package dev.praline.instrumentation;

/** What a node is to a tool, whatever the language. A tag is a subclass, and is never instantiated. */
public abstract class Tag {
    protected Tag() {}
}

package dev.praline.instrumentation;

/** The tags that only a debugger asks for. */
public final class DebuggerTags {
    private DebuggerTags() {}

    /** A statement at which a debugger stops without a breakpoint, such as {@code debugger;}. */
    public static final class AlwaysHalt extends Tag {
        private AlwaysHalt() {}
    }
}

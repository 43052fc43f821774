package dev.praline.instrumentation;

/** The tags that tools know. The standard nodes carry all but {@link RootBodyTag}. */
public final class StandardTags {
    private StandardTags() {}

    /** All that a call of a function runs. There is one in each root, above its statements. */
    public static final class RootTag extends Tag {
        private RootTag() {}
    }

    /** A function's body, without the code that unpacks its arguments. */
    public static final class RootBodyTag extends Tag {
        private RootBodyTag() {}
    }

    /** Where a debugger stops, and what coverage counts. */
    public static final class StatementTag extends Tag {
        private StatementTag() {}
    }

    /** Code that has a value. */
    public static final class ExpressionTag extends Tag {
        private ExpressionTag() {}
    }

    /** A call, with the evaluation of its callee and arguments. */
    public static final class CallTag extends Tag {
        private CallTag() {}
    }

    /** A read of a variable. */
    public static final class ReadVariableTag extends Tag {
        private ReadVariableTag() {}
    }

    /** An assignment to a variable. */
    public static final class WriteVariableTag extends Tag {
        private WriteVariableTag() {}
    }
}

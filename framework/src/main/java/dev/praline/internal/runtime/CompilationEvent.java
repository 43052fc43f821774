package dev.praline.internal.runtime;

/** Something that happened to a function's compiled code. Its text is the line in a trace. */
public sealed interface CompilationEvent {
    String function();

    /** Code was installed. */
    record Compiled(String function, String backend, String size, long nanos) implements CompilationEvent {
        @Override
        public String toString() {
            return "compiled " + function + ": " + backend + ", " + size + ", " + millis(nanos);
        }
    }

    /** Code was thrown away, as the tree changed while it was being compiled. */
    record Outdated(String function, long nanos) implements CompilationEvent {
        @Override
        public String toString() {
            return "discarded " + function + ": it changed during compilation, " + millis(nanos);
        }
    }

    /** The function stays interpreted. */
    record Failed(String function, String reason, long nanos) implements CompilationEvent {
        @Override
        public String toString() {
            return "failed " + function + ": " + reason + ", " + millis(nanos);
        }
    }

    /** Execution left compiled code. */
    record Deoptimized(String function, String reason, boolean invalidated) implements CompilationEvent {
        @Override
        public String toString() {
            return "deoptimized " + function + ": " + reason + (invalidated ? "" : " (the code stays)");
        }
    }

    private static String millis(long nanos) {
        return nanos / 1_000_000 + "." + nanos / 100_000 % 10 + " ms";
    }
}

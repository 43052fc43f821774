package dev.praline.internal.runtime;

import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import org.jspecify.annotations.Nullable;

/** Something that happened to one version of a function's compiled code. Its text is the line in a trace. */
public sealed interface CompilationEvent {
    Unit unit();

    /** When it happened, or ended, by {@link System#nanoTime()}. */
    long time();

    default Target target() {
        return unit().target();
    }

    default String function() {
        return target().toString();
    }

    /** How a compilation ended. */
    sealed interface Outcome extends CompilationEvent {
        /** How long it took. */
        default long nanos() {
            return time() - unit().startTime();
        }
    }

    /** Code was installed. */
    record Compiled(Unit unit, long time, String backend, String size) implements Outcome {
        @Override
        public String toString() {
            return "compiled " + function() + ": " + backend + ", " + size + ", " + millis(nanos());
        }
    }

    /** Code was thrown away, as the tree changed while it was being compiled. */
    record Outdated(Unit unit, long time) implements Outcome {
        @Override
        public String toString() {
            return "discarded " + function() + ": it changed during compilation, " + millis(nanos());
        }
    }

    /** The function stays interpreted. */
    record Failed(Unit unit, long time, Throwable cause) implements Outcome {
        public String reason() {
            return cause.getClass().getSimpleName() + ": " + cause.getMessage();
        }

        @Override
        public String toString() {
            return "failed " + function() + ": " + reason() + ", " + millis(nanos());
        }
    }

    /**
     * Execution left compiled code.
     *
     * @param node the node that took the exit or changed, which may be in an inlined function
     * @param assumption the name of the assumption that ended, unless that was only the tree's staying as it is
     */
    record Deoptimized(
            Unit unit,
            long time,
            String reason,
            boolean invalidated,
            @Nullable Node node,
            @Nullable String assumption) implements CompilationEvent {
        /** The guest code of the node. */
        public @Nullable SourceSection section() {
            return node == null ? null : node.getEncapsulatingSourceSection();
        }

        @Override
        public String toString() {
            SourceSection section = section();
            return "deoptimized " + function() + ": " + reason + (section == null ? "" : ", for " + section)
                    + (invalidated ? "" : " (the code stays)");
        }
    }

    private static String millis(long nanos) {
        return nanos / 1_000_000 + "." + nanos / 100_000 % 10 + " ms";
    }
}

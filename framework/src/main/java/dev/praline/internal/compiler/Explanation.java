package dev.praline.internal.compiler;

import dev.praline.internal.runtime.Target;
import dev.praline.source.SourceSection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What became of a function in one compilation, for its implementer to read.
 *
 * @param code the residual code
 * @param blocks the same code, block by block, the entry first
 * @param findings the most frequent first
 * @param inlining in the order of the calls, each followed by those inside it
 */
public record Explanation(String code, List<Block> blocks, List<Finding> findings, List<Inlining> inlining) {
    /**
     * A basic block of the residual code.
     *
     * @param successors the labels of the blocks that can follow
     * @param frequency an estimate of how often it runs in one call of the function
     */
    public record Block(String label, String code, List<String> successors, double frequency) {}

    /** What a finding is about. */
    public enum Kind {
        ALLOCATION,
        BOX,
        CALL,
        UNKNOWN_RECEIVER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /**
     * Work that is left for run time.
     *
     * @param javaMethod as {@code AddNode.doLong}
     * @param javaLine 0 if the class has no line numbers
     * @param frequency an estimate of how often it happens in one call of the function
     */
    public record Finding(
            Kind kind,
            String what,
            @Nullable SourceSection position,
            String javaMethod,
            String javaFile,
            int javaLine,
            String reason,
            String fix,
            double frequency) {
        /** As in a stack trace, so that an IDE makes a link of it. */
        public String javaPlace() {
            return javaMethod + "(" + javaFile + (javaLine == 0 ? "" : ":" + javaLine) + ")";
        }
    }

    /**
     * The decision on one guest call.
     *
     * @param depth 0 for a call in the function's own tree
     */
    public record Inlining(
            int depth, Target callee, @Nullable SourceSection position, boolean inlined, String reason) {}
}

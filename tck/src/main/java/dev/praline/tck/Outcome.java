package dev.praline.tck;

import java.util.List;

/**
 * All that can be seen of one piece of guest code that ran.
 *
 * @param text the result as the language displays it, with a string in quotes; an error's message; or an exit status
 * @param output what it wrote to both standard streams, with {@code \n} for line ends
 * @param trace the calls that an error left, innermost first: guest calls for a guest error, and otherwise Java's
 */
public record Outcome(Ending ending, String text, String output, List<String> trace) {
    /** How guest code ended. */
    public enum Ending {
        RESULT,
        SYNTAX_ERROR,
        GUEST_ERROR,
        EXIT,
        /** A Java exception that is no guest error, a failed compilation included. Always a fault. */
        INTERNAL_ERROR
    }

    /** Whether the guest program is at fault. A syntax error counts. */
    public boolean isGuestError() {
        return ending == Ending.GUEST_ERROR || ending == Ending.SYNTAX_ERROR;
    }

    public boolean isInternalError() {
        return ending == Ending.INTERNAL_ERROR;
    }

    @Override
    public String toString() {
        StringBuilder description = new StringBuilder(
                switch (ending) {
                    case RESULT -> text;
                    case SYNTAX_ERROR -> "the syntax error \"" + text + "\"";
                    case GUEST_ERROR -> "the guest error \"" + text + "\"";
                    case EXIT -> "an exit with status " + text;
                    case INTERNAL_ERROR -> "the internal error " + text;
                });
        if (!output.isEmpty()) {
            description.append(", after printing ").append(output.lines().toList());
        }
        trace.forEach(call -> description.append("\n        at ").append(call));
        return description.toString();
    }
}

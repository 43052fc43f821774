package dev.praline.tools.spi;

/**
 * A launcher option that belongs to a tool.
 *
 * @param name without the leading hyphens
 * @param label what help calls the value
 */
public record ToolOption(String name, Arity arity, String label, String help) {
    /** Whether an option has a value. */
    public enum Arity {
        NONE,
        OPTIONAL,
        REQUIRED
    }

    /** As in {@code --name}. */
    public static ToolOption flag(String name, String help) {
        return new ToolOption(name, Arity.NONE, "", help);
    }

    /** As in {@code --name[=LABEL]}. A value counts only after the equals sign, so it is never the program. */
    public static ToolOption optional(String name, String label, String help) {
        return new ToolOption(name, Arity.OPTIONAL, label, help);
    }

    /** As in {@code --name=LABEL}. */
    public static ToolOption required(String name, String label, String help) {
        return new ToolOption(name, Arity.REQUIRED, label, help);
    }
}

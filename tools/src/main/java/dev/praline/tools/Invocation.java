package dev.praline.tools;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the command line asks for.
 *
 * @param file null for standard input
 * @param options the context's options by name, with their values as text
 * @param toolOptions the options of tools by name, with the empty string for one that has no value
 * @param stackTrace whether every guest error comes with its guest stack trace
 */
record Invocation(
        @Nullable String file, Map<String, String> options, Map<String, String> toolOptions, boolean stackTrace) {}

package dev.praline.tck.snippets;

/**
 * A whole program, which runs as the launcher runs it.
 *
 * @param output what it prints, followed by its result unless that is null
 */
public record Script(String name, String source, String output) {}

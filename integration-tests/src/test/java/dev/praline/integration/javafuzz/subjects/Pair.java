package dev.praline.integration.javafuzz.subjects;

/** For the methods that a record links at run time. */
public record Pair(int number, Object held) {}

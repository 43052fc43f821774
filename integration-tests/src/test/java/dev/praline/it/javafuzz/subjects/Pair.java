package dev.praline.it.javafuzz.subjects;

/** For the methods that a record links at run time. */
public record Pair(int number, Object held) {}

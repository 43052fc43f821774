package dev.praline.interop;

/** Marks a class whose instances may cross a border. What they can do there is what the class exports. */
public interface GuestObject {}

package dev.praline.interop;

/** A guest object that is identical to itself and to nothing else, without exporting the messages for that. */
public interface IdentityObject extends GuestObject {}

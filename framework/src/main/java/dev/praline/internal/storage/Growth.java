package dev.praline.internal.storage;

/**
 * How freely a write may create layouts. An object that needs one more than is allowed becomes a dictionary. Keys
 * that come from data get the smallest allowance, so that they cannot crowd out the keys written in a program.
 */
public enum Growth {
    /** The write's site has seen too many keys to cache. */
    COMPUTED_KEY(0),
    /** The write has no site, so nothing is known about its key. */
    UNKNOWN_KEY(4_096),
    /** The key is one of the few that its site uses. */
    CONSTANT_KEY(65_536);

    /** The size of a family from which on no layout is created. */
    final int familyLimit;

    Growth(int familyLimit) {
        this.familyLimit = familyLimit;
    }
}

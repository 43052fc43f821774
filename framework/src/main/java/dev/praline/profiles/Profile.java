package dev.praline.profiles;

/** What all profiles share. Keep a profile in a final field of a node, so that compiled code sees it as a constant. */
public abstract class Profile {
    Profile() {}

    /** Gives up speculating: from now on the profile accepts everything. Compiled code is not invalidated. */
    public abstract void disable();
}

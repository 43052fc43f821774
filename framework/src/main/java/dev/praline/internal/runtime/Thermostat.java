package dev.praline.internal.runtime;

import dev.praline.CompilationFailedException;
import org.jspecify.annotations.Nullable;

/** Decides when a target is hot enough to compile. Threads race on the heat, which only shifts that moment. */
final class Thermostat {
    /** Calls or iterations for which a target settles in the interpreter after losing its code. */
    private static final int SETTLING_TIME = 200;

    /** After this many versions, each further one has to wait twice as long, so no program sits in a cycle. */
    private static final int PROMPT_VERSIONS = 10;

    /** Calls or iterations between two looks at a compilation that is under way. */
    private static final int REMINDER_TIME = 200;

    private final int threshold;
    private long heat;
    private long limit;
    private int versions;
    private boolean compiling;
    private @Nullable CompilationFailedException unreported;

    Thermostat(int threshold) {
        this.threshold = threshold;
        this.limit = threshold;
    }

    /** Returns whether the target is due. */
    boolean heat(int amount) {
        heat += amount;
        return heat >= limit;
    }

    long heat() {
        return heat;
    }

    synchronized void makeDue() {
        if (!compiling) {
            limit = heat;
        }
    }

    /** Returns whether the caller is the one to have the target compiled, or throws a failure that awaits a caller. */
    synchronized boolean claim() {
        throwUnreported();
        if (heat < limit) {
            return false;
        }
        boolean first = !compiling;
        compiling = true;
        limit = Long.MAX_VALUE;
        return first;
    }

    /** Makes the target due again after some more heat, unless its compilation has come to an end. */
    synchronized void remindLater() {
        if (limit == Long.MAX_VALUE) {
            limit = heat + REMINDER_TIME;
        }
    }

    /** The target has no code and may be compiled again. A version that the host had discarded does not count. */
    synchronized void restart(boolean blameless) {
        versions += blameless ? 0 : 1;
        int doublings = Math.min(Math.max(versions - PROMPT_VERSIONS, 0), 30);
        limit = heat + ((long) Math.min(threshold, SETTLING_TIME) << doublings);
        compiling = false;
    }

    /** Has the next call throw the failure. The target is never compiled again. */
    synchronized void failWith(CompilationFailedException failure) {
        unreported = failure;
        limit = 0;
    }

    synchronized void throwUnreported() {
        CompilationFailedException failure = unreported;
        if (failure != null) {
            unreported = null;
            limit = Long.MAX_VALUE;
            throw failure;
        }
    }
}

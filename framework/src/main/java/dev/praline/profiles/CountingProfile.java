package dev.praline.profiles;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;

/** Counts the outcomes of a condition in the interpreter. Threads may lose counts, but never return one to zero. */
abstract class CountingProfile extends Profile {
    private static final int MAX_COUNT = 1 << 30;

    @CompilationFinal
    private int trueCount;

    @CompilationFinal
    private int falseCount;

    /** Records {@code outcome} and returns it. Compiled code deoptimizes on an outcome not seen before. */
    final boolean count(boolean outcome) {
        if (outcome) {
            countTrue();
            return true;
        }
        countFalse();
        return false;
    }

    final void countTrue() {
        int count = trueCount;
        if (count == 0) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            trueCount = 1;
        } else if (CompilerDirectives.inInterpreter() && count < MAX_COUNT) {
            trueCount = count + 1;
        }
    }

    final void countFalse() {
        int count = falseCount;
        if (count == 0) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            falseCount = 1;
        } else if (CompilerDirectives.inInterpreter() && count < MAX_COUNT) {
            falseCount = count + 1;
        }
    }

    /** Adds to the counts without speculating on them. */
    final void add(long trues, int falses) {
        if (trueCount < MAX_COUNT && falseCount < MAX_COUNT) {
            trueCount += (int) Math.min(trues, MAX_COUNT);
            falseCount += falses;
        }
    }

    /** Returns {@code outcome}, telling the compiler how often it was true. */
    final boolean withProbability(boolean outcome) {
        if (CompilerDirectives.inInterpreter()) {
            return outcome;
        }
        return CompilerDirectives.injectBranchProbability(probability(), outcome);
    }

    final double probability() {
        double trues = trueCount;
        double total = trues + falseCount;
        return total == 0 ? 0.5 : trues / total;
    }

    @Override
    public final void disable() {
        trueCount = MAX_COUNT;
        falseCount = MAX_COUNT;
    }
}

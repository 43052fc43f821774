package dev.praline.profiles;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;

/** Speculates that a primitive always has the same bits, so NaN equals itself and 0.0 differs from -0.0. */
abstract class BitsProfile extends Profile {
    private static final byte UNSEEN = 0;
    private static final byte CONSTANT = 1;
    private static final byte VARYING = 2;

    @CompilationFinal
    private byte state;

    @CompilationFinal
    private long expected;

    /** Returns {@code bits}, as a constant in compiled code while they have never differed. */
    final long profileBits(long bits) {
        byte seen = state;
        if (seen == VARYING) {
            return bits;
        }
        long constant = expected;
        if (seen == CONSTANT && constant == bits) {
            return constant;
        }
        CompilerDirectives.transferToInterpreterAndInvalidate();
        expected = bits;
        state = seen == UNSEEN ? CONSTANT : VARYING;
        return bits;
    }

    @Override
    public void disable() {
        state = VARYING;
    }
}

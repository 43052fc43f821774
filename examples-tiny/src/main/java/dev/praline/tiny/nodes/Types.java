package dev.praline.tiny.nodes;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.ImplicitCast;
import dev.praline.dsl.TypeSystem;
import java.math.BigInteger;

/** The types that nodes pass unboxed, and the conversions that specializations may assume. */
@TypeSystem({long.class, boolean.class})
abstract class Types {
    @ImplicitCast
    @Boundary
    static BigInteger widen(long value) {
        return BigInteger.valueOf(value);
    }
}

package dev.praline.sl.nodes;

import dev.praline.dsl.TypeSystem;

/** The types that expressions pass unboxed. */
@TypeSystem({long.class, boolean.class})
public abstract class SlTypes {
    protected SlTypes() {}
}

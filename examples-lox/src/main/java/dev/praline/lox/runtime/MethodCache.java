package dev.praline.lox.runtime;

import dev.praline.nodes.standard.MethodLookupNode;
import org.jspecify.annotations.Nullable;

/** The methods of one name that a site has found. */
public final class MethodCache extends MethodLookupNode<LoxFunction> {
    public MethodCache(String name) {
        super(name);
    }

    @Override
    protected @Nullable LoxFunction findMethod(Object type, Object name) {
        return ((LoxClass) type).findMethod((String) name);
    }
}

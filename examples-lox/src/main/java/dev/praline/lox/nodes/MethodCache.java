package dev.praline.lox.nodes;

import dev.praline.lox.runtime.LoxClass;
import dev.praline.lox.runtime.LoxFunction;
import dev.praline.nodes.standard.MethodLookupNode;
import org.jspecify.annotations.Nullable;

/** The methods of one name that a site has found. */
final class MethodCache extends MethodLookupNode<LoxFunction> {
    MethodCache(String name) {
        super(name);
    }

    @Override
    protected @Nullable LoxFunction findMethod(Object type, Object name) {
        return ((LoxClass) type).findMethod((String) name);
    }
}

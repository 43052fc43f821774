package dev.praline.lox.runtime;

import dev.praline.object.Shape;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class. It never changes, and its instances have shapes of their own, so a shape tells an object's methods. */
public final class LoxClass extends LoxCallable {
    public static final String INITIALIZER = "init";

    public final Shape emptyShape;
    public final @Nullable LoxFunction initializer;

    private final String name;
    private final @Nullable LoxClass superclass;
    private final Map<String, LoxFunction> methods;

    public LoxClass(String name, @Nullable LoxClass superclass, Map<String, LoxFunction> methods) {
        this.name = name;
        this.superclass = superclass;
        this.methods = methods;
        this.initializer = methods.getOrDefault(INITIALIZER, superclass == null ? null : superclass.initializer);
        this.emptyShape = Shape.newBuilder().dynamicType(this).build();
    }

    public @Nullable LoxFunction findMethod(String methodName) {
        for (LoxClass type = this; type != null; type = type.superclass) {
            LoxFunction method = type.methods.get(methodName);
            if (method != null) {
                return method;
            }
        }
        return null;
    }

    @Override
    public int arity() {
        return initializer == null ? 0 : initializer.arity();
    }

    @Override
    public String toString() {
        return name;
    }
}

package dev.praline.lox.runtime;

import dev.praline.interop.ArityException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.library.CachedLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.object.Shape;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class. It never changes, and its instances have shapes of their own, so a shape tells an object's methods. */
@ExportLibrary(InteropLibrary.class)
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
    public Object call(Code.Dispatch dispatch, Object[] arguments) {
        LoxInstance instance = new LoxInstance(emptyShape);
        if (initializer != null) {
            initializer.callOn(instance, dispatch, arguments);
        }
        return instance;
    }

    /** Its own and inherited ones. */
    Stream<String> methodNames() {
        return Stream.concat(methods.keySet().stream(), superclass == null ? Stream.empty() : superclass.methodNames());
    }

    @ExportMessage(name = "isInstantiable")
    @ExportMessage
    boolean isMetaObject() {
        return true;
    }

    @ExportMessage
    Object instantiate(Object[] arguments, @CachedLibrary("this") InteropLibrary self)
            throws ArityException, UnsupportedMessageException, UnsupportedTypeException {
        return self.execute(this, arguments);
    }

    @ExportMessage
    boolean isMetaInstance(Object value) {
        LoxClass type = value instanceof LoxInstance instance ? instance.getMetaObject() : null;
        while (type != null && type != this) {
            type = type.superclass;
        }
        return type != null;
    }

    @ExportMessage(name = "getMetaSimpleName")
    @ExportMessage(name = "getMetaQualifiedName")
    @Override
    public String toString() {
        return name;
    }
}

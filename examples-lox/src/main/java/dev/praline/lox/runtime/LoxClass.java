package dev.praline.lox.runtime;

import dev.praline.interop.ArityException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.library.CachedLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.nodes.standard.ClassTable;
import dev.praline.object.Allocator;
import dev.praline.object.Shape;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class. It never changes, and its instances have shapes of their own, so a shape tells an object's methods. */
@ExportLibrary(InteropLibrary.class)
public final class LoxClass extends LoxCallable implements ClassTable<LoxFunction> {
    public static final String INITIALIZER = "init";

    private final Allocator<LoxInstance> instances;
    public final @Nullable LoxFunction initializer;

    private final String name;
    private final @Nullable LoxClass superclass;
    private final Map<String, LoxFunction> methods;

    public LoxClass(String name, @Nullable LoxClass superclass, Map<String, LoxFunction> methods) {
        this.name = name;
        this.superclass = superclass;
        this.methods = methods;
        this.initializer = methods.getOrDefault(INITIALIZER, superclass == null ? null : superclass.initializer);
        this.instances =
                LoxInstanceSizes.allocator(Shape.newBuilder().dynamicType(this).build());
    }

    @Override
    public @Nullable LoxClass superclass() {
        return superclass;
    }

    @Override
    public Map<String, LoxFunction> methods() {
        return methods;
    }

    @Override
    public BoundMethod bind(LoxFunction method, Object instance) {
        return new BoundMethod(method, instance);
    }

    @Override
    public int arity() {
        return initializer == null ? 0 : initializer.arity();
    }

    @Override
    public Object call(Code.Dispatch dispatch, Object[] arguments) {
        LoxInstance instance = instances.allocate();
        if (initializer != null) {
            initializer.callOn(instance, dispatch, arguments);
        }
        return instance;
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
        return isInstance(value);
    }

    @ExportMessage(name = "getMetaSimpleName")
    @ExportMessage(name = "getMetaQualifiedName")
    @Override
    public String toString() {
        return name;
    }
}

package dev.praline.lox.runtime;

/** A method taken from an instance. Each one equals only itself. */
public final class BoundMethod extends LoxCallable {
    public final LoxFunction method;
    public final Object receiver;

    public BoundMethod(LoxFunction method, Object receiver) {
        this.method = method;
        this.receiver = receiver;
    }

    @Override
    public int arity() {
        return method.arity();
    }

    @Override
    public Object call(Code.Dispatch dispatch, Object[] arguments) {
        return method.callOn(receiver, dispatch, arguments);
    }

    @Override
    public String toString() {
        return method.toString();
    }
}

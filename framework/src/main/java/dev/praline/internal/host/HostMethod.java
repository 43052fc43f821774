package dev.praline.internal.host;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.ArityException;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;
import dev.praline.interop.UnsupportedTypeException;

/** The methods of one name, bound to their receiver. Compiled code that calls it at once does not allocate it. */
final class HostMethod implements GuestObject {
    static {
        InteropExports.register(new Exports(false));
    }

    private final Object receiver;
    private final Overloads methods;

    HostMethod(Object receiver, Overloads methods) {
        this.receiver = receiver;
        this.methods = methods;
    }

    @Override
    @Boundary
    public String toString() {
        return methods.toString();
    }

    private static final class Exports extends InteropExports {
        @Child
        private JavaCallNode call;

        Exports(boolean cached) {
            super(HostMethod.class, cached);
            this.call = JavaCallNode.create(cached);
        }

        @Override
        protected InteropExports create(Class<?> receiverClass, boolean cached) {
            return new Exports(cached);
        }

        @Override
        public boolean isExecutable(Object receiver) {
            return true;
        }

        @Override
        public Object execute(Object receiver, Object... arguments) throws UnsupportedTypeException, ArityException {
            HostMethod method = (HostMethod) receiver;
            return call.call(method.methods, method.receiver, arguments);
        }

        @Override
        public boolean hasExecutableName(Object receiver) {
            return true;
        }

        @Override
        public Object getExecutableName(Object receiver) {
            return ((HostMethod) receiver).methods.name;
        }
    }
}

package dev.praline.internal.embed;

import dev.praline.CallTarget;
import dev.praline.interop.ArityException;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;
import dev.praline.interop.StatelessExports;

/** A parsed source, as a function without parameters that evaluates it. */
public final class Program implements GuestObject {
    static {
        InteropExports.register(new Exports());
    }

    private final CallTarget target;
    private final String name;

    public Program(CallTarget target, String name) {
        this.target = target;
        this.name = name;
    }

    @Override
    public String toString() {
        return name;
    }

    private static final class Exports extends StatelessExports {
        Exports() {
            super(Program.class);
        }

        @Override
        public boolean isExecutable(Object receiver) {
            return true;
        }

        @Override
        public Object execute(Object receiver, Object... arguments) throws ArityException {
            if (arguments.length > 0) {
                throw ArityException.create(0, 0, arguments.length);
            }
            return ((Program) receiver).target.call();
        }
    }
}

package org.example.standalone;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.frame.VirtualFrame;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.nodes.RootNode;

/** A language whose every source is one function, which tells whether it runs compiled. */
@Language.Registration(id = "probe", name = "Probe")
public final class Probe extends Language<Object> {
    public Probe() {}

    @Override
    protected Object createContext(Env env) {
        return env;
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        return RootNode.createConstantNode(new Function(new Root(this).getCallTarget())).getCallTarget();
    }

    /** Its generated exports must be found however the program is started. */
    @ExportLibrary(InteropLibrary.class)
    record Function(CallTarget target) implements GuestObject {
        @ExportMessage
        boolean isExecutable() {
            return true;
        }

        @ExportMessage
        Object execute(Object[] arguments) {
            return target.call(arguments);
        }
    }

    private static final class Root extends RootNode {
        @Child
        private TierNode tier = TierNodeGen.create();

        Root(Probe language) {
            super(language);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return tier.execute(frame.getArguments()[0]);
        }
    }
}

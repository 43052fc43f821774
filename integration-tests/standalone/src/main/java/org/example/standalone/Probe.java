package org.example.standalone;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.frame.VirtualFrame;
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
        return RootNode.createConstantNode(new Root(this).getCallTarget()).getCallTarget();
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

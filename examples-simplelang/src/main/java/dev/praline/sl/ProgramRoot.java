package dev.praline.sl;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.RootCallTarget;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;
import dev.praline.sl.runtime.SlNull;
import java.util.Map;

/** Evaluates a source: defines its functions, and calls {@code main} if that is one of them. */
final class ProgramRoot extends RootNode {
    private final Map<String, RootCallTarget> functions;

    ProgramRoot(SimpleLanguage language, Map<String, RootCallTarget> functions) {
        super(language);
        this.functions = functions;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return defineAndRun();
    }

    @Boundary
    private Object defineAndRun() {
        SimpleLanguage.CONTEXT.get(this).define(functions);
        CallTarget main = functions.get(SimpleLanguage.MAIN);
        return main == null ? SlNull.INSTANCE : main.call();
    }

    @Override
    public boolean isInternal() {
        return true;
    }
}

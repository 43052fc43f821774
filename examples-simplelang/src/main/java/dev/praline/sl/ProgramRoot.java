package dev.praline.sl;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;
import dev.praline.sl.parser.SlParser;
import dev.praline.sl.runtime.SlNull;

/** Evaluates a source: defines its functions, and calls {@code main} if that is one of them, or runs what was typed at a prompt. */
final class ProgramRoot extends RootNode {
    private final SlParser.Program program;

    ProgramRoot(SimpleLanguage language, SlParser.Program program) {
        super(language);
        this.program = program;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return defineAndRun();
    }

    @Boundary
    private Object defineAndRun() {
        SimpleLanguage.CONTEXT.get(this).define(program.functions());
        CallTarget start = program.start();
        return start == null ? SlNull.INSTANCE : start.call();
    }

    @Override
    public boolean isInternal() {
        return true;
    }
}

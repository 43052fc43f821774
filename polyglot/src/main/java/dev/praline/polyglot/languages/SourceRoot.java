package dev.praline.polyglot.languages;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.Source;
import dev.praline.CallTarget;
import dev.praline.polyglot.values.Border;

/** A parsed source. It is internal, so stack traces show only the guest's own calls. */
final class SourceRoot extends RootNode {
    private final Border border;
    private final CallTarget program;

    SourceRoot(TruffleLanguage<?> language, Border border, Source source) {
        super(language);
        this.border = border;
        this.program = border.run(() -> border.session().parse(border.sources().inward(source)));
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return evaluate();
    }

    @TruffleBoundary
    private Object evaluate() {
        return border.outward(border.run(() -> program.call()));
    }

    @Override
    public boolean isInternal() {
        return true;
    }
}

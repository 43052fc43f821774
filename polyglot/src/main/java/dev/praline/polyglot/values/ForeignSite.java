package dev.praline.polyglot.values;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.RootNode;

/** Truffle's caches for one site of a Praline tree, such as the Java method that it calls. They need a root. */
final class ForeignSite extends RootNode {
    private static final int CACHED_RECEIVERS = 4;

    @Child
    InteropLibrary library = InteropLibrary.getFactory().createDispatched(CACHED_RECEIVERS);

    ForeignSite(TruffleLanguage<?> language) {
        super(language);
        getCallTarget();
    }

    @Override
    public Object execute(VirtualFrame frame) {
        throw new UnsupportedOperationException("This root only holds a library");
    }
}

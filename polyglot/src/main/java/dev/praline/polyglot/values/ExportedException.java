package dev.praline.polyglot.values;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/** A Praline exception while it unwinds on Truffle's side. */
@ExportLibrary(value = InteropLibrary.class, delegateTo = "exported")
final class ExportedException extends AbstractTruffleException {
    private static final long serialVersionUID = 1;

    final transient Exported exported;

    ExportedException(Exported exported, @Nullable String message, Node location) {
        super(message, location);
        this.exported = exported;
    }

    @ExportMessage
    boolean isException() {
        return true;
    }

    @ExportMessage
    RuntimeException throwException() {
        throw this;
    }
}

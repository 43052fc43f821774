package dev.praline.polyglot.values;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/** Praline itself stopped a call, for its time limit. No language's handlers catch this kind. */
@ExportLibrary(InteropLibrary.class)
final class Interruption extends AbstractTruffleException {
    private static final long serialVersionUID = 1;

    Interruption(@Nullable String message, Node location) {
        super(message, location);
    }

    @ExportMessage
    ExceptionType getExceptionType() {
        return ExceptionType.INTERRUPT;
    }
}

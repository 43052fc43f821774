package dev.praline.tools.debug;

import java.util.Objects;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Makes a request fail with a message for the user. */
final class Refusal {
    private Refusal() {}

    static ResponseErrorException of(String message) {
        return new ResponseErrorException(new ResponseError(ResponseErrorCode.RequestFailed, message, null));
    }

    static ResponseErrorException of(Exception cause) {
        return of(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    }
}

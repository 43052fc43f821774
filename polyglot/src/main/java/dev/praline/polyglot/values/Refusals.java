package dev.praline.polyglot.values;

import dev.praline.interop.ArityException;
import dev.praline.interop.InteropException;
import dev.praline.interop.InvalidArrayIndexException;
import dev.praline.interop.StopIterationException;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnknownKeyException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;

/** Converts the exceptions with which a value refuses a message. Each has a namesake on the other side. */
final class Refusals {
    private Refusals() {}

    static com.oracle.truffle.api.interop.InteropException outward(Border border, InteropException refusal) {
        if (refusal instanceof ArityException e) {
            return com.oracle.truffle.api.interop.ArityException.create(
                    e.getExpectedMinArity(), e.getExpectedMaxArity(), e.getActualArity());
        } else if (refusal instanceof InvalidArrayIndexException e) {
            return com.oracle.truffle.api.interop.InvalidArrayIndexException.create(e.getInvalidIndex());
        } else if (refusal instanceof StopIterationException) {
            return com.oracle.truffle.api.interop.StopIterationException.create();
        } else if (refusal instanceof UnknownIdentifierException e) {
            return com.oracle.truffle.api.interop.UnknownIdentifierException.create(e.getUnknownIdentifier());
        } else if (refusal instanceof UnknownKeyException e) {
            return com.oracle.truffle.api.interop.UnknownKeyException.create(border.outward(e.getUnknownKey()));
        } else if (refusal instanceof UnsupportedTypeException e) {
            return com.oracle.truffle.api.interop.UnsupportedTypeException.create(
                    border.outward(e.getSuppliedValues()), e.getMessage());
        }
        return com.oracle.truffle.api.interop.UnsupportedMessageException.create();
    }

    static InteropException inward(Border border, com.oracle.truffle.api.interop.InteropException refusal) {
        if (refusal instanceof com.oracle.truffle.api.interop.ArityException e) {
            return ArityException.create(e.getExpectedMinArity(), e.getExpectedMaxArity(), e.getActualArity());
        } else if (refusal instanceof com.oracle.truffle.api.interop.InvalidArrayIndexException e) {
            return InvalidArrayIndexException.create(e.getInvalidIndex());
        } else if (refusal instanceof com.oracle.truffle.api.interop.StopIterationException) {
            return StopIterationException.create();
        } else if (refusal instanceof com.oracle.truffle.api.interop.UnknownIdentifierException e) {
            return UnknownIdentifierException.create(e.getUnknownIdentifier());
        } else if (refusal instanceof com.oracle.truffle.api.interop.UnknownKeyException e) {
            return UnknownKeyException.create(border.inward(e.getUnknownKey()));
        } else if (refusal instanceof com.oracle.truffle.api.interop.UnsupportedTypeException e) {
            Object[] values = border.inward(e.getSuppliedValues());
            String hint = e.getMessage();
            return hint == null
                    ? UnsupportedTypeException.create(values)
                    : UnsupportedTypeException.create(values, hint);
        }
        return UnsupportedMessageException.create();
    }
}

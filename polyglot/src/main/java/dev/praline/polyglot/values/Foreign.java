package dev.praline.polyglot.values;

import dev.praline.interop.GuestObject;

/** One of Truffle's values on Praline's side. {@link ForeignExports} passes its messages on. */
sealed interface Foreign extends GuestObject permits ForeignValue, ForeignException {
    Border border();

    Object target();
}

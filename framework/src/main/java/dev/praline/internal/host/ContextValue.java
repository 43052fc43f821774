package dev.praline.internal.host;

import dev.praline.exception.GuestException;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.Entry;
import dev.praline.internal.embed.LanguageSession;
import dev.praline.interop.InteropException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.InvalidArrayIndexException;
import dev.praline.interop.StopIterationException;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of a value that ties it to its context, which it enters for each message. */
abstract class ContextValue extends PlainValue {
    final ContextState context;

    /** The language that the value came from, which words its display. */
    private final @Nullable LanguageSession language;

    interface Message<T> {
        T send(InteropLibrary library) throws InteropException;
    }

    ContextValue(ContextState context, @Nullable LanguageSession language, Object guest) {
        super(guest);
        this.context = context;
        this.language = language;
    }

    GuestValue valueOf(Object other) {
        return new GuestValue(context, language, other);
    }

    final Object toGuest(@Nullable Object value) {
        return value != null && Host.isPlain(value) ? value : context.host().asGuestValue(value);
    }

    final Object[] toGuest(@Nullable Object[] values) {
        Object[] converted = new Object[values.length];
        for (int i = 0; i < converted.length; i++) {
            converted[i] = toGuest(values[i]);
        }
        return converted;
    }

    @Nullable
    Object forAnotherContext() {
        if (!isPlain()) {
            throw new IllegalArgumentException(Host.describe(guest) + " belongs to another context");
        }
        return toPlain();
    }

    /** @param lack what the value is said to do if it does not support the message, such as "has no members" */
    final <T> T send(String lack, Message<T> message) {
        Entry entry = context.enter();
        try {
            return message.send(library());
        } catch (InteropException e) {
            throw refusal(lack, e);
        } catch (GuestException | StackOverflowError | OutOfMemoryError e) {
            throw ContextState.failure(entry, e);
        } finally {
            try {
                context.leave(entry);
            } catch (StackOverflowError noRoom) {
                entry.abandoned = true;
            }
        }
    }

    final boolean ask(Message<Boolean> question) {
        return send("does not answer", question);
    }

    final RuntimeException refusal(String lack, InteropException e) {
        String value = Host.describe(guest);
        if (e instanceof UnsupportedMessageException) {
            return new UnsupportedOperationException(value + " " + lack);
        } else if (e instanceof UnknownIdentifierException unknown) {
            return new UnsupportedOperationException(
                    value + " has no member '" + unknown.getUnknownIdentifier() + "' that allows this");
        } else if (e instanceof InvalidArrayIndexException) {
            return new IndexOutOfBoundsException(e.getMessage());
        } else if (e instanceof StopIterationException) {
            return new NoSuchElementException(e.getMessage());
        }
        return new IllegalArgumentException(e.getMessage());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof ContextValue value) || value.context != context) {
            return false;
        } else if (!Host.isPlain(guest)) {
            return guest == value.guest || library().isIdentical(guest, value.guest, value.library());
        }
        return Host.isPlain(value.guest) && Objects.equals(toPlain(), value.toPlain());
    }

    @Override
    public final int hashCode() {
        try {
            return Host.isPlain(guest) ? Objects.hashCode(toPlain()) : library().identityHashCode(guest);
        } catch (UnsupportedMessageException noIdentity) {
            return System.identityHashCode(guest);
        }
    }

    @Override
    public final String toString() {
        if (guest instanceof HostObject wrapper) {
            return wrapper.object.toString();
        } else if (isPlain()) {
            return display();
        } else if (context.isClosed()) {
            return "a value of a closed context";
        }
        return send("has no text", new Message<String>() {
            @Override
            public String send(InteropLibrary library) {
                return display();
            }
        });
    }

    private String display() {
        return language == null ? InteropLibrary.display(guest) : language.display(guest);
    }
}

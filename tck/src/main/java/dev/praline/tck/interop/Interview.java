package dev.praline.tck.interop;

import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The messages that one library sent to one value, with their answers and the rules that those broke. */
final class Interview {
    interface Message<T> {
        @Nullable
        T send() throws InteropException;
    }

    interface Action {
        void send() throws InteropException;
    }

    final List<String> violations = new ArrayList<>();

    /** By message, a description that another library's answer must share. */
    final Map<String, String> answers = new LinkedHashMap<>();

    /** By message, the values that are worth an interview of their own. */
    final Map<String, Object> reached = new LinkedHashMap<>();

    void require(boolean holds, String violation) {
        if (!holds) {
            violations.add(violation);
        }
    }

    /** Sends a question, which must not throw. */
    boolean ask(String name, Message<Boolean> question) {
        return succeeds(name, question).orElse(false);
    }

    /** Sends a message that must work if its question said yes, and must be unsupported otherwise. */
    <T> Optional<T> when(boolean supported, String name, Message<T> message) {
        if (supported) {
            return succeeds(name, message);
        }
        fails(name, UnsupportedMessageException.class, () -> message.send());
        return Optional.empty();
    }

    <T> Optional<T> succeeds(String name, Message<T> message) {
        try {
            T answer = message.send();
            require(answer != null, name + " gives Java's null");
            answers.put(name, describe(answer));
            return Optional.ofNullable(answer);
        } catch (InteropException | RuntimeException e) {
            violations.add(name + " should work, but throws " + e);
            return Optional.empty();
        }
    }

    void performs(String name, Action action) {
        succeeds(name, () -> {
            action.send();
            return true;
        });
    }

    /** Sends a message that must throw the given exception. The value may also not support it at all. */
    void fails(String name, Class<? extends InteropException> expected, Action action) {
        String wanted = name + " should throw " + expected.getSimpleName();
        try {
            action.send();
            violations.add(wanted + ", as its question says no, but it works");
        } catch (InteropException | RuntimeException e) {
            require(expected.isInstance(e) || e instanceof UnsupportedMessageException, wanted + ", but throws " + e);
            answers.put(name, e.getClass().getSimpleName());
        }
    }

    /** Like {@link #when}, for an answer that is a value, of which the question must hold. */
    Optional<Object> value(
            boolean supported, String name, Message<Object> message, String kind, Predicate<Object> question) {
        Optional<Object> answer = when(supported, name, message);
        answer.ifPresent(value -> {
            require(question.test(value), name + " must give " + kind);
            reached.put(name, value);
        });
        return answer.filter(question);
    }

    Optional<Object> value(boolean supported, String name, Message<Object> message) {
        return value(supported, name, message, "a value", value -> true);
    }

    void string(boolean supported, String name, Message<Object> message) {
        when(supported, name, message)
                .ifPresent(text -> require(InteropLibrary.getUncached().isString(text), name + " must give a string"));
    }

    /** Objects may be made anew for each answer, so only their classes are compared. */
    private static String describe(@Nullable Object answer) {
        return answer instanceof GuestObject ? "a " + answer.getClass().getName() : String.valueOf(answer);
    }
}

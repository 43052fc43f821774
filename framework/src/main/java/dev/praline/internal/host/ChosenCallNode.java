package dev.praline.internal.host;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.interop.ArityException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A call of one overload, with the conversion of each argument. */
final class ChosenCallNode extends Node {
    private static final int CLASSES_PER_ARGUMENT = 3;

    final Overloads overloads;

    private final boolean cached;
    private final Invoker invoker;
    private final int fixedCount;

    /** The element type of the array that takes the other arguments, if the call spreads them. */
    private final @Nullable Class<?> spreadType;

    @CompilationFinal(dimensions = 1)
    private final Resolution.Question[] questions;

    @CompilationFinal(dimensions = 1)
    private final JavaType[] types;

    @CompilationFinal(dimensions = 1)
    private final Conversion[] conversions;

    @Children
    private InteropLibrary[] libraries;

    @Child
    private ToGuestNode toGuest;

    /** Chooses the overload for these arguments. */
    ChosenCallNode(Overloads overloads, Object[] arguments, boolean cached)
            throws ArityException, UnsupportedTypeException {
        Resolution resolution = new Resolution(overloads, arguments);
        Resolution.Choice choice = resolution.choose();
        Class<?>[] parameters = choice.operation().parameters;
        this.overloads = overloads;
        this.cached = cached;
        this.invoker = choice.operation().invoker();
        this.fixedCount = parameters.length - (choice.spreads() ? 1 : 0);
        this.spreadType = choice.spreads() ? parameters[fixedCount].getComponentType() : null;
        this.questions = distinct(resolution.questions);
        this.types = choice.types().toArray(new JavaType[0]);
        this.conversions = choice.conversions().toArray(new Conversion[0]);
        this.toGuest = ToGuestNode.create(cached);
        this.libraries = new InteropLibrary[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            libraries[i] = cached
                    ? InteropLibrary.getFactory().createDispatched(CLASSES_PER_ARGUMENT)
                    : InteropLibrary.getUncached();
        }
    }

    private static Resolution.Question[] distinct(List<Resolution.Question> questions) {
        Map<List<Object>, Resolution.Question> distinct = new LinkedHashMap<>();
        for (Resolution.Question question : questions) {
            distinct.putIfAbsent(List.of(question.position(), question.conversion(), question.type().raw), question);
        }
        return distinct.values().toArray(new Resolution.Question[0]);
    }

    @Override
    public boolean isAdoptable() {
        return cached;
    }

    /** Whether the same choice would be made for these arguments. For known classes, most questions fold. */
    @ExplodeLoop
    boolean accepts(Object[] arguments) {
        if (arguments.length != types.length) {
            return false;
        }
        for (Resolution.Question question : questions) {
            int position = question.position();
            if (question.conversion().applies(arguments[position], libraries[position], question.type())
                    != question.answer()) {
                return false;
            }
        }
        return true;
    }

    /** @param location where a Java exception is said to come from */
    Object call(Object receiver, Object[] arguments, Node location) throws UnsupportedTypeException {
        @Nullable Object[] operands = operands(receiver, arguments);
        Object result;
        try {
            result = invoker.invoke(operands);
        } catch (Throwable thrown) {
            throw overloads.host.failure(thrown, location);
        }
        return toGuest.execute(overloads.host, result);
    }

    @ExplodeLoop
    private @Nullable Object[] operands(Object receiver, Object[] arguments) throws UnsupportedTypeException {
        @Nullable Object[] operands = new Object[1 + fixedCount + (spreadType == null ? 0 : 1)];
        operands[0] = receiver;
        for (int i = 0; i < fixedCount; i++) {
            operands[1 + i] = convert(arguments, i);
        }
        if (spreadType != null) {
            @Nullable Object[] rest = new Object[types.length - fixedCount];
            for (int i = 0; i < rest.length; i++) {
                rest[i] = convert(arguments, fixedCount + i);
            }
            operands[1 + fixedCount] = spreadType == Object.class ? rest : Views.toArray(rest, spreadType);
        }
        return operands;
    }

    private @Nullable Object convert(Object[] arguments, int position) throws UnsupportedTypeException {
        try {
            return conversions[position].convert(
                    arguments[position], libraries[position], types[position], overloads.host);
        } catch (UnsupportedMessageException e) {
            CompilerDirectives.transferToInterpreter();
            throw UnsupportedTypeException.create(arguments, "An argument changed during the call of " + overloads, e);
        }
    }
}

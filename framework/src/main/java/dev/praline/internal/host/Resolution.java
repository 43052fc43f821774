package dev.praline.internal.host;

import dev.praline.interop.ArityException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedTypeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The choice of one overload for some arguments. It learns about them only by asking whether conversions apply, and it
 * keeps each question with its answer. So any arguments that give the same answers lead to the same choice.
 */
final class Resolution {
    /** Whether a conversion leads from the argument at a position to a type. */
    record Question(int position, Conversion conversion, JavaType type, boolean answer) {}

    /** @param spreads whether the last arguments go into the array of a varargs parameter */
    record Choice(Operation operation, boolean spreads, List<JavaType> types, List<Conversion> conversions) {
        int cost() {
            int sum = 0;
            for (Conversion conversion : conversions) {
                sum += rank(conversion);
            }
            return sum;
        }

        @SuppressWarnings("EnumOrdinal") // The constants are declared in the order of preference.
        private static int rank(Conversion conversion) {
            return conversion.ordinal();
        }

        boolean isAsSpecificAs(Choice other) {
            for (int i = 0; i < types.size(); i++) {
                if (conversions.get(i) == other.conversions.get(i)
                        && !types.get(i).isAsSpecificAs(other.types.get(i))) {
                    return false;
                }
            }
            return true;
        }
    }

    /** As in Java, a later phase counts only if the earlier ones found nothing. */
    private enum Phase {
        EXACT,
        CONVERTING,
        SPREADING
    }

    final List<Question> questions = new ArrayList<>();

    private final Overloads overloads;
    private final Object[] arguments;

    Resolution(Overloads overloads, Object[] arguments) {
        this.overloads = overloads;
        this.arguments = arguments;
    }

    Choice choose() throws ArityException, UnsupportedTypeException {
        overloads.checkArity(arguments.length);
        for (Phase phase : Phase.values()) {
            List<Choice> cheapest = cheapest(phase);
            if (!cheapest.isEmpty()) {
                return mostSpecific(cheapest);
            }
        }
        throw refusal(" takes ", overloads.operations, " or ", ", not ");
    }

    private List<Choice> cheapest(Phase phase) {
        List<Choice> cheapest = new ArrayList<>();
        for (Operation operation : overloads.operations) {
            Choice choice = match(operation, phase);
            if (choice != null
                    && (cheapest.isEmpty() || choice.cost() <= cheapest.get(0).cost())) {
                if (!cheapest.isEmpty() && choice.cost() < cheapest.get(0).cost()) {
                    cheapest.clear();
                }
                cheapest.add(choice);
            }
        }
        return cheapest;
    }

    private Choice mostSpecific(List<Choice> choices) throws UnsupportedTypeException {
        if (choices.size() == 1) {
            return choices.get(0);
        }
        List<Choice> best = choices.stream()
                .filter(choice -> choices.stream().allMatch(choice::isAsSpecificAs))
                .toList();
        if (best.size() == 1) {
            return best.get(0);
        }
        throw refusal(" has ", choices.stream().map(Choice::operation).toList(), " and ", ", which equally fit ");
    }

    private @Nullable Choice match(Operation operation, Phase phase) {
        boolean spreads = phase == Phase.SPREADING;
        int fixed = operation.parameters.length - (spreads ? 1 : 0);
        if (spreads ? !operation.isVarargs || arguments.length < fixed : arguments.length != fixed) {
            return null;
        }
        JavaType[] parameters = operation.parameterTypes();
        List<JavaType> types = new ArrayList<>();
        List<Conversion> conversions = new ArrayList<>();
        for (int i = 0; i < arguments.length; i++) {
            JavaType type = i < fixed ? parameters[i] : parameters[fixed].argument(0);
            Conversion conversion = firstThatApplies(i, type, phase);
            if (conversion == null || (!spreads && isOneOfVarargs(operation, i, conversion))) {
                return null;
            }
            types.add(type);
            conversions.add(conversion);
        }
        return new Choice(operation, spreads, types, conversions);
    }

    /** As in Java, a list or an {@code int[]} is one element of an {@code Object...}, and is not unpacked into it. */
    private boolean isOneOfVarargs(Operation operation, int position, Conversion conversion) {
        if (conversion != Conversion.ARRAY || !operation.isVarargs || position != operation.parameters.length - 1) {
            return false;
        }
        return ask(position, Conversion.HOST_OBJECT, operation.parameterTypes()[position].argument(0));
    }

    private @Nullable Conversion firstThatApplies(int position, JavaType type, Phase phase) {
        for (Conversion conversion : type.conversions) {
            if ((phase != Phase.EXACT || conversion == Conversion.EXACT) && ask(position, conversion, type)) {
                return conversion;
            }
        }
        return null;
    }

    private boolean ask(int position, Conversion conversion, JavaType type) {
        Object argument = arguments[position];
        boolean answer = conversion.applies(argument, InteropLibrary.getUncached(argument), type);
        questions.add(new Question(position, conversion, type, answer));
        return answer;
    }

    private UnsupportedTypeException refusal(String verb, List<Operation> operations, String joint, String link) {
        String declared = operations.stream().map(Operation::toString).sorted().collect(Collectors.joining(joint));
        String given = Arrays.stream(arguments).map(Host::describe).collect(Collectors.joining(", ", "(", ")"));
        return UnsupportedTypeException.create(arguments, overloads + verb + declared + link + given);
    }
}

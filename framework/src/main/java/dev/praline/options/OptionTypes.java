package dev.praline.options;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.StringJoiner;

/** The option types that {@link OptionKey} has factories for. */
final class OptionTypes {
    private OptionTypes() {}

    static final class Flag implements OptionType<Boolean> {
        @Override
        public String label() {
            return "true|false";
        }

        @Override
        public Boolean parse(String text) {
            // A bare -Dpraline.name has the empty string as its value.
            return switch (text) {
                case "", "true" -> true;
                case "false" -> false;
                default -> throw new IllegalArgumentException("expected true or false");
            };
        }
    }

    static final class Count implements OptionType<Integer> {
        private final int minimum;

        Count(int minimum) {
            this.minimum = minimum;
        }

        @Override
        public String label() {
            return "N";
        }

        @Override
        public Integer parse(String text) {
            int value;
            try {
                value = Integer.parseInt(text);
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException(expectation(), e);
            }
            if (value < minimum) {
                throw new IllegalArgumentException(expectation());
            }
            return value;
        }

        private String expectation() {
            return "expected a whole number from " + minimum + " to " + Integer.MAX_VALUE;
        }
    }

    static final class Seed implements OptionType<OptionalLong> {
        @Override
        public String label() {
            return "SEED";
        }

        @Override
        public OptionalLong parse(String text) {
            try {
                return text.equals("off") ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text));
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException("expected a whole number, or off", e);
            }
        }

        @Override
        public String format(OptionalLong value) {
            return value.isPresent() ? Long.toString(value.getAsLong()) : "off";
        }
    }

    static final class Choice<E extends Enum<E>> implements OptionType<E> {
        private final Class<E> type;

        Choice(Class<E> type) {
            this.type = type;
        }

        @Override
        public String label() {
            StringJoiner names = new StringJoiner("|");
            for (E constant : type.getEnumConstants()) {
                names.add(format(constant));
            }
            return names.toString();
        }

        @Override
        public E parse(String text) {
            for (E constant : type.getEnumConstants()) {
                if (format(constant).equals(text)) {
                    return constant;
                }
            }
            throw new IllegalArgumentException("expected one of " + label());
        }

        @Override
        public String format(E value) {
            return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}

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

    static final class Text implements OptionType<String> {
        private final String label;
        private final boolean optional;

        Text(String label, boolean optional) {
            this.label = label;
            this.optional = optional;
        }

        @Override
        public String label() {
            return label;
        }

        @Override
        public boolean isValueOptional() {
            return optional;
        }

        @Override
        public String parse(String text) {
            if (text.isEmpty() && !optional) {
                throw new IllegalArgumentException("expected " + label);
            }
            return text;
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

    static final class Milliseconds implements OptionType<Long> {
        @Override
        public String label() {
            return "TIME";
        }

        @Override
        public Long parse(String text) {
            if (text.equals("off")) {
                return 0L;
            }
            int digits = 0;
            while (digits < text.length() && "0123456789.".indexOf(text.charAt(digits)) >= 0) {
                digits++;
            }
            double unit =
                    switch (text.substring(digits)) {
                        case "ms" -> 1;
                        case "s" -> 1e3;
                        case "m" -> 60e3;
                        case "h" -> 3600e3;
                        default -> 0;
                    };
            double millis;
            try {
                millis = unit * Double.parseDouble(text.substring(0, digits));
            } catch (NumberFormatException e) {
                millis = 0;
            }
            if (millis == 0) {
                throw new IllegalArgumentException("expected a number above 0 followed by ms, s, m or h, or off");
            }
            return Math.max(1, Math.round(millis));
        }

        @Override
        public String format(Long value) {
            return value == 0 ? "off" : value % 1000 == 0 ? value / 1000 + "s" : value + "ms";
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

package dev.praline.tck.interop;

import dev.praline.interop.InteropLibrary;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The rules for null, booleans, strings and numbers. */
record PrimitiveRules(Interview interview, InteropLibrary library, Object value) {
    void check() {
        boolean isNull = interview.ask("isNull", () -> library.isNull(value));
        boolean isBoolean = interview.ask("isBoolean", () -> library.isBoolean(value));
        boolean isString = interview.ask("isString", () -> library.isString(value));
        boolean isNumber = interview.ask("isNumber", () -> library.isNumber(value));
        interview.require(
                Stream.of(isNull, isBoolean, isString, isNumber)
                                .filter(is -> is)
                                .count()
                        <= 1,
                "at most one of isNull, isBoolean, isString and isNumber may hold");
        interview.when(isBoolean, "asBoolean", () -> library.asBoolean(value));
        interview.require(
                interview
                        .when(isString, "asString", () -> library.asString(value))
                        .equals(interview.when(
                                isString,
                                "asGuestString",
                                () -> library.asGuestString(value).toString())),
                "asString and asGuestString must agree");
        checkNumber(isNumber);
    }

    /** Whatever a number converts to must be the same number, and so fit in the same types as the value does. */
    private void checkNumber(boolean isNumber) {
        Map<String, Boolean> fits = fits(library, value);
        List<Optional<? extends Number>> conversions = List.of(
                convert(fits, "Byte", () -> library.asByte(value)),
                convert(fits, "Short", () -> library.asShort(value)),
                convert(fits, "Int", () -> library.asInt(value)),
                convert(fits, "Long", () -> library.asLong(value)),
                convert(fits, "BigInteger", () -> library.asBigInteger(value)),
                convert(fits, "Float", () -> library.asFloat(value)),
                convert(fits, "Double", () -> library.asDouble(value)));
        List<? extends Number> numbers =
                conversions.stream().<Number>flatMap(Optional::stream).toList();
        interview.require(isNumber || numbers.isEmpty(), "it fits in a number type, so isNumber must hold");
        interview.require(
                numbers.stream().map(PrimitiveRules::exactly).distinct().count() <= 1,
                "its conversions must be one number, but are " + numbers);
        for (Number number : numbers) {
            fits(InteropLibrary.getUncached(), number)
                    .forEach((type, should) -> interview.require(
                            should.equals(fits.get(type)),
                            "fitsIn" + type + " must be " + should + " for " + exactly(number)));
        }
    }

    private <T extends Number> Optional<T> convert(
            Map<String, Boolean> fits, String type, Interview.Message<T> conversion) {
        return interview.when(interview.ask("fitsIn" + type, () -> fits.get(type)), "as" + type, conversion);
    }

    private static Map<String, Boolean> fits(InteropLibrary library, Object number) {
        return new TreeMap<>(Map.of(
                "Byte", library.fitsInByte(number),
                "Short", library.fitsInShort(number),
                "Int", library.fitsInInt(number),
                "Long", library.fitsInLong(number),
                "BigInteger", library.fitsInBigInteger(number),
                "Float", library.fitsInFloat(number),
                "Double", library.fitsInDouble(number)));
    }

    private static String exactly(Number number) {
        boolean floating = number instanceof Double || number instanceof Float;
        return floating && Double.isFinite(number.doubleValue())
                ? new BigDecimal(number.doubleValue()).toPlainString()
                : number.toString();
    }
}

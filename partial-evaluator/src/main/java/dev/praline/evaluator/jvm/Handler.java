package dev.praline.evaluator.jvm;

/**
 * An entry of a method's exception table, in instruction indices.
 *
 * @param end the first instruction that is not covered
 * @param type {@link Throwable} for a {@code finally}
 */
public record Handler(int start, int end, int target, Class<?> type) {
    public boolean covers(int index) {
        return index >= start && index < end;
    }
}

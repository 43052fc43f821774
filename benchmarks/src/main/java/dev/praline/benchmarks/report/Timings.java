package dev.praline.benchmarks.report;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** A table of times by row and engine. Each cell keeps the best of its measurements, unless any of them failed. */
public final class Timings<E> {
    private record Key(String row, Object engine) {}

    /** A failure has the time NaN, which then spreads to every ratio and mean that it is part of. */
    private record Cell(double millis, boolean steady) {}

    private final List<E> engines;
    private final Function<E, String> label;
    private final Function<E, List<E>> rivals;
    private final Map<Key, Cell> cells = new HashMap<>();

    /** Each engine's ratio is the time of the fastest of its {@code rivals} over its own. */
    public Timings(List<E> engines, Function<E, String> label, Function<E, List<E>> rivals) {
        this.label = label;
        this.engines = engines;
        this.rivals = rivals;
    }

    public void add(String row, E engine, double millis, boolean steady) {
        cells.merge(
                new Key(row, engine),
                new Cell(millis, steady),
                (old, added) -> Double.isNaN(old.millis) || old.millis <= added.millis ? old : added);
    }

    public void addFailure(String row, E engine) {
        add(row, engine, Double.NaN, true);
    }

    public String header(String corner) {
        return line(corner, label) + "|---|" + "---:|".repeat(engines.size()) + "\n";
    }

    public String row(String row) {
        return line(row, engine -> {
            Cell cell = cells.get(new Key(row, engine));
            if (cell == null) {
                return "";
            }
            if (Double.isNaN(cell.millis)) {
                return "failed";
            }
            return format(cell.millis, ratio(row, engine)) + (cell.steady ? "" : " †");
        });
    }

    /** Returns a row of geometric means, or nothing for no rows. */
    public String means(String title, List<String> rows) {
        if (rows.isEmpty()) {
            return "";
        }
        return line("**" + title + "**", engine -> {
            double millis = geometricMean(rows.stream().mapToDouble(row -> millis(row, engine)));
            double ratio = geometricMean(rows.stream().mapToDouble(row -> ratio(row, engine)));
            return Double.isNaN(millis) ? "" : "**" + format(millis, ratio) + "**";
        });
    }

    public String line(String title, Function<E, String> cell) {
        return engines.stream().map(cell).collect(Collectors.joining(" | ", "| " + title + " | ", " |\n"));
    }

    static double geometricMean(DoubleStream values) {
        return Math.exp(values.map(Math::log).average().orElse(Double.NaN));
    }

    private double millis(String row, E engine) {
        Cell cell = cells.get(new Key(row, engine));
        return cell == null ? Double.NaN : cell.millis;
    }

    private double ratio(String row, E engine) {
        double best = rivals.apply(engine).stream()
                .mapToDouble(rival -> millis(row, rival))
                .min()
                .orElse(Double.NaN);
        return best / millis(row, engine);
    }

    private static String format(double millis, double ratio) {
        String time = String.format(Locale.ROOT, millis >= 100 ? "%,.0f" : "%.3g", millis);
        return Double.isNaN(ratio) ? time : time + String.format(Locale.ROOT, " (%.2fx)", ratio);
    }
}

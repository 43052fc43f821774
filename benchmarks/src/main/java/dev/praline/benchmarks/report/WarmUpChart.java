package dev.praline.benchmarks.report;

import dev.praline.benchmarks.Engine;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws each engine's time per run, as a geometric mean over workloads, against the time since its first run. */
public final class WarmUpChart {
    private static final int LEFT = 60;
    private static final int RIGHT = 600;
    private static final int TOP = 40;
    private static final int BOTTOM = 340;
    private static final double STEP_SECONDS = 0.05;

    /** One per engine, told apart with any common colour blindness. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#56b4e9", "#009e73", "#d55e00", "#cc79a7", "#e69f00", "#555555");

    private final Map<Engine, double[]> curves = new EnumMap<>(Engine.class);
    private final StringBuilder svg = new StringBuilder();
    private final int seconds;
    private final int lowPower;
    private final int highPower;

    private WarmUpChart(Map<Engine, List<Series>> series) {
        series.forEach((engine, all) -> curves.put(engine, curve(all)));
        var range = curves.values().stream().flatMapToDouble(Arrays::stream).summaryStatistics();
        lowPower = (int) Math.floor(Math.log10(range.getMin()));
        highPower = (int) Math.floor(Math.log10(range.getMax())) + 1;
        int points =
                curves.values().stream().mapToInt(curve -> curve.length).max().orElseThrow();
        seconds = (int) Math.ceil(points * STEP_SECONDS);
    }

    /** Every engine needs at least one series, and all should have the same workloads. */
    public static String draw(Map<Engine, List<Series>> series) {
        return new WarmUpChart(series).draw();
    }

    private static double[] curve(List<Series> all) {
        double shortest = all.stream().mapToDouble(Series::seconds).min().orElseThrow();
        return IntStream.rangeClosed(0, (int) (shortest / STEP_SECONDS))
                .mapToDouble(step ->
                        Timings.geometricMean(all.stream().mapToDouble(one -> one.millisAt(step * STEP_SECONDS))))
                .toArray();
    }

    private String draw() {
        svg.append(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 780 390' font-family='sans-serif' font-size='13'>\n");
        svg.append("<rect width='780' height='390' fill='white'/>\n");
        text(LEFT, 22, "start", "black", "Milliseconds per run, geometric mean of the workloads (lower is better)");
        text((LEFT + RIGHT) / 2.0, BOTTOM + 40, "middle", "black", "Seconds since the first run");
        for (int power = lowPower; power <= highPower; power++) {
            double millis = Math.pow(10, power);
            svg.append(format("<path d='M%d %.1fH%d' stroke='#ddd'/>\n", LEFT, y(millis), RIGHT));
            text(LEFT - 8, y(millis) + 4, "end", "black", format("%." + Math.max(0, -power) + "f", millis));
        }
        for (int second = 0; second <= seconds; second += Math.max(1, seconds / 10)) {
            text(x(second), BOTTOM + 20, "middle", "black", Integer.toString(second));
        }
        int legend = TOP;
        for (Map.Entry<Engine, double[]> curve : curves.entrySet()) {
            String colour = COLOURS.get(curve.getKey().ordinal());
            line(curve.getValue(), colour);
            legend += 22;
            text(RIGHT + 16, legend, "start", colour, curve.getKey().label);
        }
        return svg.append("</svg>\n").toString();
    }

    private void line(double[] millis, String colour) {
        svg.append("<polyline fill='none' stroke-width='2' stroke='")
                .append(colour)
                .append("' points='");
        for (int step = 0; step < millis.length; step++) {
            svg.append(format("%.1f,%.1f ", x(step * STEP_SECONDS), y(millis[step])));
        }
        svg.append("'/>\n");
    }

    private void text(double x, double y, String anchor, String colour, String text) {
        svg.append(
                format("<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>\n", x, y, anchor, colour, text));
    }

    private double x(double second) {
        return LEFT + (RIGHT - LEFT) * second / seconds;
    }

    private double y(double millis) {
        return BOTTOM - (BOTTOM - TOP) * (Math.log10(millis) - lowPower) / (highPower - lowPower);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... arguments) {
        return String.format(Locale.ROOT, pattern, arguments);
    }
}

package dev.praline.benchmarks.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.benchmarks.Engine;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class ReportTest {
    private final Timings<Engine> timings = new Timings<>(
            List.of(Engine.GRAAL, Engine.TRUFFLE_GRAAL),
            column -> column.label,
            engine -> engine.isPeer() ? List.of() : List.of(Engine.TRUFFLE_GRAAL));

    private static Series series(double... millis) {
        return new Series(DoubleStream.of(millis)
                .mapToObj(time -> new Series.Iteration(100, time))
                .toList());
    }

    @Test
    void meansAreGeometricAndUseTheBestProcess() {
        timings.add("a", Engine.GRAAL, 3, true);
        timings.add("a", Engine.GRAAL, 1, false);
        timings.add("a", Engine.TRUFFLE_GRAAL, 2, true);
        timings.add("b", Engine.GRAAL, 4, true);
        timings.add("b", Engine.TRUFFLE_GRAAL, 32, true);
        assertEquals("| a | 1.00 (2.00x) † | 2.00 |\n", timings.row("a"));
        assertEquals("| **mean** | **2.00 (4.00x)** | **8.00** |\n", timings.means("mean", List.of("a", "b")));
    }

    @Test
    void oneFailureVoidsItsCellAndEveryMeanOverIt() {
        timings.add("a", Engine.GRAAL, 1, true);
        timings.add("a", Engine.TRUFFLE_GRAAL, 2, true);
        timings.addFailure("a", Engine.TRUFFLE_GRAAL);
        timings.add("a", Engine.TRUFFLE_GRAAL, 1, true);
        assertEquals("| a | 1.00 | failed |\n", timings.row("a"));
        assertEquals("| **mean** | **1.00** |  |\n", timings.means("mean", List.of("a")));
    }

    @Test
    void peakIsTheMedianOfTheLastQuarter() {
        assertEquals(2, series(90, 9, 9, 9, 9, 1, 2, 2).peak());
        assertTrue(series(90, 9, 9, 9, 9, 9, 2, 2).isSteady());
        assertFalse(series(90, 9, 9, 9, 9, 9, 9, 2).isSteady());
    }

    @Test
    void theChartHasALinePerEngine() throws Exception {
        String svg = WarmUpChart.draw(Map.of(Engine.GRAAL, List.of(series(9, 1)), Engine.JAVA, List.of(series(0.5))));
        var document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));
        assertEquals(2, document.getElementsByTagName("polyline").getLength());
        assertFalse(svg.contains("NaN"));
    }
}

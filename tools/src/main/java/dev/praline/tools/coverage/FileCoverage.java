package dev.praline.tools.coverage;

import dev.praline.source.SourceSection;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** The counters of one file, by position. They keep no tree alive, and a file that is parsed twice shares them. */
final class FileCoverage {
    private static final Comparator<Place> IN_SOURCE_ORDER =
            Comparator.comparingInt(Place::index).thenComparing(Place::name);

    private final Map<Place, Counter> functions = new TreeMap<>(IN_SOURCE_ORDER);
    private final Map<Place, Counter> statements = new TreeMap<>(IN_SOURCE_ORDER);

    /** @param name what tells two places with one start apart */
    private record Place(int index, int line, String name) {
        Place(SourceSection section, String name) {
            this(section.getCharIndex(), section.getStartLine(), name);
        }
    }

    Counter function(SourceSection section, String name) {
        return functions.computeIfAbsent(new Place(section, name), place -> new Counter());
    }

    Counter statement(SourceSection section) {
        return statements.computeIfAbsent(
                new Place(section, String.valueOf(section.getCharLength())), place -> new Counter());
    }

    void appendRecord(StringBuilder lcov, String path) {
        lcov.append("TN:\nSF:").append(path).append('\n');
        appendFunctions(lcov);
        Map<Integer, Long> lines = new TreeMap<>();
        statements.forEach((place, counter) -> lines.merge(place.line, counter.count, Math::max));
        lines.forEach((line, count) -> lcov.append("DA:" + line + "," + count + "\n"));
        lcov.append("LF:" + lines.size() + "\nLH:" + entered(lines.values()) + "\nend_of_record\n");
    }

    private void appendFunctions(StringBuilder lcov) {
        Map<String, Long> calls = new LinkedHashMap<>();
        Map<String, Integer> namesakes = new HashMap<>();
        functions.forEach((place, counter) -> {
            // The format knows a function by its name, which ends at a comma or with the line.
            String name = place.name.replaceAll("[,\\r\\n]", " ");
            int ordinal = namesakes.merge(name, 1, Integer::sum);
            String unique = ordinal == 1 ? name : name + "#" + ordinal;
            calls.put(unique, counter.count);
            lcov.append("FN:" + place.line + "," + unique + "\n");
        });
        calls.forEach((name, count) -> lcov.append("FNDA:" + count + "," + name + "\n"));
        lcov.append("FNF:" + calls.size() + "\nFNH:" + entered(calls.values()) + "\n");
    }

    private static long entered(Collection<Long> counts) {
        return counts.stream().filter(count -> count > 0).count();
    }
}

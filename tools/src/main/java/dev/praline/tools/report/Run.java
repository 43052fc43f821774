package dev.praline.tools.report;

import dev.praline.internal.runtime.CompilationEvent;
import java.util.List;

/**
 * One run of a program. Times are those of {@link System#nanoTime()}.
 *
 * @param subjects those that need attention first
 */
record Run(String program, int exitStatus, long startTime, long endTime, List<Subject> subjects) {
    <E extends CompilationEvent> List<E> all(Class<E> type) {
        return subjects.stream()
                .flatMap(subject -> subject.history().all(type).stream())
                .toList();
    }

    /** To a tenth. */
    static double millis(long nanos) {
        return Math.round(nanos / 1e5) / 10.0;
    }
}

package dev.praline.tck;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.TestAbortedException;

/** Runs dynamic tests that are meant to fail. */
public final class Verdicts {
    private Verdicts() {}

    /** The message of each test that fails, by its path. */
    public static Map<String, String> failures(Stream<? extends DynamicNode> tests) {
        Map<String, String> failures = new TreeMap<>();
        tests.forEach(test -> run(test, test.getDisplayName(), failures));
        return failures;
    }

    private static void run(DynamicNode node, String path, Map<String, String> failures) {
        if (node instanceof DynamicContainer container) {
            container.getChildren().forEach(child -> run(child, path + "/" + child.getDisplayName(), failures));
            return;
        }
        try {
            ((DynamicTest) node).getExecutable().execute();
        } catch (Throwable failure) {
            if (!(failure instanceof TestAbortedException)) {
                failures.put(path, failure.getMessage());
            }
        }
    }

    public static void assertMentions(String message, String... parts) {
        for (String part : parts) {
            assertTrue(message.contains(part), "'" + part + "' is not in: " + message);
        }
    }
}

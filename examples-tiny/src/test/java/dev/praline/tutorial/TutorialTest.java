package dev.praline.tutorial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.tools.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class TutorialTest {
    private static final String PAGE = """
            ### 1. First
            ```java
            slow
            ```
            ### 2. Second
            ```diff
            --- A.java
            -slow
            +fast
            ```
            <!-- The archetype's language. -->
            ### 3. Third
            ```diff
            --- B.java
            +new
            ```
            """;

    @TestFactory
    Stream<DynamicTest> eachStepCompilesAndRunsItsProgram(@TempDir Path scratch) throws IOException {
        List<Step> steps = Tutorial.steps();
        assertFalse(steps.isEmpty());
        return steps.stream()
                .map(step -> DynamicTest.dynamicTest(step.title(), () -> {
                    Path folder = Files.createTempDirectory(scratch, "step");
                    step.build(folder);
                    String output = Step.run(
                            folder, Launcher.class, "tiny", "--sync-compilation", "--on-compile-failure=throw");
                    assertEquals(Workload.of(step.program()).result(), output.strip());
                }));
    }

    @Test
    void stepsLeadToTheSourcesAndOnFromThem() {
        assertEquals(
                List.of(
                        Map.of("A.java", "slow\n"),
                        Map.of("A.java", "fast\n"),
                        Map.of("A.java", "fast\n", "B.java", "new\n")),
                Tutorial.steps(PAGE, Map.of("A.java", "fast\n")).stream()
                        .map(Step::files)
                        .toList());
    }

    @Test
    void aChangeThatTheSourcesLackIsRefused() {
        assertThrows(IllegalStateException.class, () -> Tutorial.steps(PAGE, Map.of("A.java", "faster\n")));
    }

    @Test
    void aListingThatTheSourcesLackIsRefused() {
        String page = PAGE.replace("```java\nslow", "```java\nother");
        assertThrows(IllegalStateException.class, () -> Tutorial.steps(page, Map.of("A.java", "fast\n")));
    }
}

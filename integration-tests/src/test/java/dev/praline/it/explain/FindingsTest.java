package dev.praline.it.explain;

import static dev.praline.internal.compiler.Explanation.Kind.ALLOCATION;
import static dev.praline.internal.compiler.Explanation.Kind.BOX;
import static dev.praline.internal.compiler.Explanation.Kind.CALL;
import static dev.praline.internal.compiler.Explanation.Kind.UNKNOWN_RECEIVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.EngineListener;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.Target;
import dev.praline.options.OptionValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FindingsTest {
    private static final Path MISTAKES = Path.of("src/test/java/dev/praline/it/explain/Mistakes.java");

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments(
                        new Mistakes.NoChild(),
                        UNKNOWN_RECEIVER,
                        "field `next` is neither final nor @Child",
                        "@Child."),
                arguments(new Mistakes.NoChild(), ALLOCATION, "the frame escapes into this call", "@Child."),
                arguments(new Mistakes.NoChildren(), UNKNOWN_RECEIVER, "not marked @Children", "@Children"),
                arguments(new Mistakes.NoExplodeLoop(), UNKNOWN_RECEIVER, "loop is not unrolled", "@ExplodeLoop"),
                arguments(new Mistakes.FrameInBoundary(), ALLOCATION, "the frame escapes into this call", "pass those"),
                arguments(
                        new Mistakes.MutableSlot(),
                        ALLOCATION,
                        "field `slot` is neither final",
                        "Make the field final"),
                arguments(new Mistakes.ObjectParameter(), BOX, "ObjectParameter.digits", "primitive type"),
                arguments(new Mistakes.ExceptionWithTrace(), ALLOCATION, "stack trace", "ControlFlowException"),
                arguments(new Mistakes.Recursion(), CALL, "calls itself", "loop"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void namesTheLineAndTheFix(Mistakes.Step mistake, Explanation.Kind kind, String reason, String fix)
            throws IOException {
        List<Explanation.Finding> findings = explain(mistake).findings();
        List<Explanation.Finding> matching = findings.stream()
                .filter(finding -> finding.kind() == kind && finding.reason().contains(reason))
                .toList();

        assertEquals(1, matching.size(), findings::toString);
        Explanation.Finding finding = matching.get(0);
        assertEquals("Mistakes.java", finding.javaFile());
        String line = Files.readAllLines(MISTAKES).get(finding.javaLine() - 1);
        assertTrue(line.endsWith("// " + mistake.getClass().getSimpleName()), line);
        assertTrue(finding.fix().contains(fix), finding.fix());
    }

    @Test
    void findsNothingInASoundTree() {
        Explanation explanation = explain(new Mistakes.Read());

        assertEquals(List.of(), explanation.findings());
        assertEquals(
                List.of("    return v0"), explanation.code().lines().skip(1).toList());
    }

    private static Explanation explain(Mistakes.Step step) {
        OptionValues options = OptionValues.defaults()
                .with(RuntimeOptions.SYNC_COMPILATION, true)
                .with(RuntimeOptions.BACKEND, RuntimeOptions.Backend.BYTECODE)
                .with(RuntimeOptions.ON_COMPILE_FAILURE, RuntimeOptions.FailureAction.THROW);
        Engine engine = new Engine(options, System.err);
        engine.addListener(new EngineListener() {
            @Override
            public void onEvent(CompilationEvent event) {}

            @Override
            public boolean wantsExplanation(Target target) {
                return true;
            }
        });
        Target target = (Target) EngineMember.withSharedEngine(engine, () -> new Mistakes.Root(step).getCallTarget());
        target.call(3L);
        target.compile();
        return target.unit().explanation();
    }
}

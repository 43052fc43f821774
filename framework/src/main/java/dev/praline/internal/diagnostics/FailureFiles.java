package dev.praline.internal.diagnostics;

import dev.praline.internal.compiler.UnitCompiler;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.Node;
import dev.praline.options.OptionKey;
import dev.praline.options.OptionValues;
import dev.praline.source.SourceSection;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a bug report needs of one failed compilation, and nothing else of the machine or its user. */
final class FailureFiles {
    private static final List<String> PROPERTIES =
            List.of("java.runtime.version", "java.vm.name", "java.vm.vendor", "os.name", "os.arch");

    /** The options that bear on what gets compiled. Others may name files or hosts. */
    private static final List<OptionKey<?>> OPTIONS = List.of(
            RuntimeOptions.BACKEND,
            RuntimeOptions.COMPILE_THRESHOLD,
            RuntimeOptions.SYNC_COMPILATION,
            RuntimeOptions.STRESS_DEOPT,
            RuntimeOptions.MAX_CALL_DEPTH);

    private static final int MAX_NODES = 50_000;
    private static final int MAX_INDENT = 100;

    private FailureFiles() {}

    /** The files by name. This compiles the function once more, for its graphs. */
    static Map<String, byte[]> of(CompilationEvent.Failed failed, List<CompilationEvent> recent, OptionValues options) {
        Map<String, byte[]> files = new TreeMap<>();
        Target target = failed.target();
        SourceSection section = target.tree().getEncapsulatingSourceSection();
        List<String> summary = new ArrayList<>();
        summary.add("function: " + target + (section == null ? "" : ", at " + section));
        summary.add("reason: " + failed.reason());
        UnitCompiler compiler = target.engine().compiler();
        if (compiler != null) {
            summary.add("compiler: " + compiler.backendName());
            summary.add("second attempt: " + replay(compiler, failed, files));
        }
        summary.add("praline: " + Target.class.getPackage().getImplementationVersion());
        PROPERTIES.forEach(name -> summary.add(name + ": " + System.getProperty(name)));
        OPTIONS.forEach(key -> summary.add(setting(key, options)));

        files.put("summary.txt", lines(summary.stream()));
        files.put("stack-trace.txt", lines(Stream.of(stackTrace(failed.cause()))));
        files.put("events.txt", lines(recent.stream().map(CompilationEvent::toString)));
        files.put(
                "tree.txt",
                lines(Trees.outline(target.tree(), MAX_NODES).stream().map(FailureFiles::describe)));
        if (section != null) {
            files.put("source.txt", lines(Stream.of(section.getCharacters())));
        }
        return files;
    }

    private static String replay(UnitCompiler compiler, CompilationEvent.Failed failed, Map<String, byte[]> files) {
        try {
            compiler.replay(failed.unit(), files);
            return "it succeeded";
        } catch (RuntimeException | Error e) {
            return e.toString();
        }
    }

    private static <T> String setting(OptionKey<T> key, OptionValues options) {
        return "--" + key.getName() + "=" + key.getType().format(options.get(key));
    }

    private static String stackTrace(Throwable cause) {
        StringWriter text = new StringWriter();
        cause.printStackTrace(new PrintWriter(text));
        return text.toString().stripTrailing();
    }

    private static String describe(Trees.Line line) {
        Node node = line.node();
        List<String> active = node.getActiveSpecializations();
        SourceSection section = node.getSourceSection();
        return "  ".repeat(Math.min(line.depth(), MAX_INDENT))
                + node.getClass().getName()
                + (active.isEmpty() ? "" : " " + active)
                + (section == null ? "" : " at " + section);
    }

    private static byte[] lines(Stream<String> lines) {
        return (String.join("\n", lines.toList()) + "\n").getBytes(StandardCharsets.UTF_8);
    }
}

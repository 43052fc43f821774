package dev.praline.it.explain;

import dev.praline.CallTarget;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.nodes.RootNode;
import dev.praline.options.OptionValues;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Runs roots that have no language under an engine's options. */
final class Bench {
    private Bench() {}

    /** Calls each root 201 times, of which the first is interpreted, closes the engine, and returns what that printed. */
    static String log(Map<String, String> given, RootNode... roots) {
        OptionValues options = OptionValues.defaults()
                .with("backend", "bytecode")
                .with("sync-compilation", "true")
                .with("compile-threshold", "2");
        for (Map.Entry<String, String> option : given.entrySet()) {
            options = options.with(option.getKey(), option.getValue());
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Engine engine = new Engine(options, new PrintStream(log, true, StandardCharsets.UTF_8));
        EngineMember.withSharedEngine(engine, () -> {
            for (RootNode root : roots) {
                CallTarget target = root.getCallTarget();
                for (int i = 0; i < 201; i++) {
                    target.call(3L);
                }
            }
            return engine;
        });
        engine.close();
        return log.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
    }
}

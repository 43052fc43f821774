package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.praline.Language;
import dev.praline.evaluator.EvaluatorProvider;
import dev.praline.it.Jvm;
import dev.praline.tck.Tier;
import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.MethodNode;

/** Praline and a language as named modules. */
class ModulePathTest {
    private static final List<Class<?>> PRALINE =
            List.of(Language.class, EvaluatorProvider.class, ClassReader.class, MethodNode.class);
    private static final String MAIN = "--module=triangle/" + TriangleLanguage.MAIN;

    private static Path opened;

    @BeforeAll
    static void build(@TempDir Path folder) throws Exception {
        opened = TriangleLanguage.build(folder, "opens triangle to dev.praline, dev.praline.evaluator;");
    }

    @Test
    void theFrameworkOpensAllThatNodesMayCall() {
        ModuleDescriptor framework = ModuleFinder.of(Jvm.locationOf(Language.class))
                .find("dev.praline")
                .orElseThrow()
                .descriptor();
        Set<String> closed = new HashSet<>(framework.packages());
        framework.opens().forEach(opens -> closed.remove(opens.source()));
        assertEquals(Set.of(), closed);
    }

    @Test
    void aLanguageThatOpensItsPackageIsCompiledWithNoFlag() throws Exception {
        assertEquals(TriangleLanguage.COMPILED + "\n", new Jvm(Tier.BYTECODE).run(modulePath(opened), MAIN));
    }

    @Test
    void aLanguageThatLeavesOutTheCompilerIsToldOnce(@TempDir Path folder) throws Exception {
        String advice = "[praline] The package triangle is closed to the compiler, so its code stays interpreted. "
                + "Add 'opens triangle to dev.praline, dev.praline.evaluator;' to the module triangle.\n";
        assertEquals(
                advice + TriangleLanguage.INTERPRETED + "\n",
                new Jvm(Tier.BYTECODE)
                        .run(modulePath(TriangleLanguage.build(folder, "opens triangle to dev.praline;")), MAIN));
    }

    @Test
    void aLanguageThatOpensNothingIsRefused(@TempDir Path folder) throws Exception {
        String modules = modulePath(TriangleLanguage.build(folder, ""));
        String output = assertThrows(AssertionError.class, () -> new Jvm(Tier.BYTECODE).run(modules, MAIN))
                .getMessage();
        assertTrue(output.contains("Add 'opens triangle to dev.praline, dev.praline.evaluator;'"), output);
    }

    @Test
    void theGraalBackEndWorksAsAnAutomaticModule(@TempDir Path folder) throws Exception {
        assumeTrue(Tier.backends().contains(Tier.GRAAL));
        Path backend = Jvm.locationOf(Class.forName("dev.praline.graal.GraalProvider"));
        if (Files.isDirectory(backend)) {
            String[] arguments = {"-cf", folder + "/dev.praline.graal.jar", "-C", backend.toString(), "."};
            assertEquals(0, ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments));
            backend = Path.of(arguments[1]);
        }
        String graalJars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.contains("graalvm"))
                .collect(Collectors.joining(File.pathSeparator));
        Jvm jvm = new Jvm(Tier.BYTECODE, "-Dpraline.backend=graal", "--add-modules=jdk.internal.vm.ci,ALL-DEFAULT");
        String export = "--add-exports=java.base/jdk.internal.module=dev.praline.graal";
        assertEquals(
                TriangleLanguage.COMPILED + "\n",
                jvm.run(export, modulePath(opened, backend) + File.pathSeparator + graalJars, MAIN));
    }

    private static String modulePath(Path... modules) {
        return "--module-path=" + TriangleLanguage.pathOf(PRALINE, modules);
    }
}

package dev.praline.graal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.praline.CompilerDirectives;
import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.jvm.MethodCode;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;

/** Where the back end loads, what it says where it cannot, and what it lets go of. */
@Timeout(120)
class LoadingTest {
    private static final String JVMCI = "--add-modules=jdk.internal.vm.ci";
    private static final String EXPORT = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED";
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    static final class Probe extends Program {
        @Override
        Object run(Object[] arguments) {
            return CompilerDirectives.inCompiledCode();
        }

        public static void main(String[] arguments) {
            try {
                Probe probe = new Probe();
                probe.compileFor();
                System.out.print("compiled: " + probe.call());
            } catch (IllegalArgumentException e) {
                System.out.print(e.getMessage());
            }
        }
    }

    private static String probe(String classPath, String... flags) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(flags));
        command.addAll(List.of("-cp", classPath, Probe.class.getName()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private static String classPathWithout(Predicate<String> excluded) {
        return Stream.of(CLASS_PATH.split(File.pathSeparator))
                .filter(excluded.negate())
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static void assertSays(String output, String cause, String fix) {
        assertTrue(output.contains(cause) && output.contains(fix), output);
        assertEquals(1, output.lines().count(), output);
    }

    @Test
    void twoFlagsAreEnoughAndNothingIsPrinted() throws Exception {
        assertEquals("compiled: true", probe(CLASS_PATH, JVMCI, EXPORT));
    }

    @Test
    void worksOnTheModulePath(@TempDir Path folder) throws Exception {
        // The jar's name makes it the module dev.praline.graal, and the probe has to be in it.
        Path jar = folder.resolve("dev.praline.graal.jar");
        ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
        assertEquals(0, tool.run(System.out, System.err, "cf", jar.toString(), "-C", "target/classes", "."));
        assertEquals(0, tool.run(System.out, System.err, "uf", jar.toString(), "-C", "target/test-classes", "."));
        String own = Path.of("target").toAbsolutePath().toString();
        String output = probe(
                "",
                "--module-path=" + classPathWithout(entry -> entry.startsWith(own)) + File.pathSeparator + jar,
                JVMCI + ",dev.praline,dev.praline.graal,org.junit.jupiter.api",
                "--add-exports=java.base/jdk.internal.module=dev.praline.graal",
                "--add-exports=dev.praline/dev.praline.internal.runtime=dev.praline.graal");
        assertEquals("compiled: true", output);
    }

    @Test
    void namesTheFlagsThatAreMissing() throws Exception {
        assertSays(probe(CLASS_PATH), "without JVMCI", "--add-modules jdk.internal.vm.ci");
        assertSays(
                probe(CLASS_PATH, JVMCI), "access to JVMCI", "--add-exports java.base/jdk.internal.module=ALL-UNNAMED");
    }

    @Test
    void refusesAJvmThatGraalCannotCompileFor() throws Exception {
        assertSays(probe(CLASS_PATH, JVMCI, EXPORT, "-Xint"), "did not start", "with its JIT on");
        String shenandoah = probe(CLASS_PATH, JVMCI, EXPORT, "-XX:+UseShenandoahGC");
        assumeFalse(shenandoah.contains("Could not create the Java Virtual Machine"), "this JDK has no Shenandoah");
        assertSays(shenandoah, "garbage collector", "G1");
    }

    @Test
    void namesTheJarThatIsMissing() throws Exception {
        String withoutCompiler =
                classPathWithout(entry -> new File(entry).getName().startsWith("compiler-"));
        assertSays(probe(withoutCompiler, JVMCI, EXPORT), "no jar", "org.graalvm.compiler:compiler");
    }

    @Test
    void refusesACompilerForAnotherUpdateOfTheJdk() {
        String message = assertThrows(IllegalArgumentException.class, () -> Requirements.checkCompiler("25.0.999"))
                .getMessage();
        assertSays(
                message,
                "Graal 25.0.999 does not fit",
                "Use version 25.0." + Runtime.version().update() + " of");
    }

    public static final class Covered {
        public static int twice(int value) {
            int doubled = value * 2;
            return doubled > 1_000_000 ? 0 : doubled;
        }
    }

    /** Defines a class with a probe in each method, and still serves the class file without, as an agent does. */
    private static final class Agent extends ClassLoader {
        Class<?> instrument(Class<?> original) throws IOException {
            ClassNode node = new ClassNode();
            try (InputStream in = getResourceAsStream(original.getName().replace('.', '/') + ".class")) {
                new ClassReader(in).accept(node, 0);
            }
            node.methods.forEach(method -> method.instructions.insert(new InsnNode(Opcodes.NOP)));
            ClassWriter writer = new ClassWriter(0);
            node.accept(writer);
            byte[] bytes = writer.toByteArray();
            return defineClass(original.getName(), bytes, 0, bytes.length);
        }
    }

    @Test
    void doesNotResumeInAMethodThatAnAgentChanged() throws Exception {
        Backend backend = new GraalProvider().load();
        assertTrue(backend.canResume(MethodCode.of(Covered.class.getMethod("twice", int.class))));
        Class<?> changed = new Agent().instrument(Covered.class);
        assertFalse(backend.canResume(MethodCode.of(changed.getMethod("twice", int.class))));
    }

    @Test
    void aCompiledTreeIsCollectedWithItsStub() throws Exception {
        Probe probe = new Probe();
        probe.compileFor();
        // The stub's class refers to the tree, so the tree goes only if the class does.
        WeakReference<Probe> tree = new WeakReference<>(probe);
        probe = null;
        for (int i = 0; i < 20 && tree.get() != null; i++) {
            System.gc();
            Thread.sleep(10);
        }
        assertNull(tree.get());
    }
}

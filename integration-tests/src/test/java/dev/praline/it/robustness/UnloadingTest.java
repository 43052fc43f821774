package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.it.Jvm;
import dev.praline.tck.Tier;
import java.io.ByteArrayOutputStream;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A closed context leaves nothing behind. */
class UnloadingTest {
    private static final int CONTEXTS = Integer.getInteger("praline.contexts", 200);

    /** By this many contexts, the compiler's own classes are loaded. */
    private static final int SETTLING = 20;

    private static Path language;

    @BeforeAll
    static void build(@TempDir Path folder) throws Exception {
        language = TriangleLanguage.build(folder, "");
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void contextsAndTheirLanguagesAreCollected(Tier tier) throws Exception {
        // The JDK's caches of method handles are soft, and would otherwise be cleared only when memory runs short.
        Jvm jvm = new Jvm(tier, "-Xmx256m", "-XX:MaxMetaspaceSize=96m", "-XX:SoftRefLRUPolicyMSPerMB=0");
        System.out.print(tier + ": "
                + jvm.allowing(180 + CONTEXTS).run(UnloadingTest.class, language.toString(), String.valueOf(CONTEXTS)));
    }

    public static void main(String[] arguments) throws Exception {
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        WeakReference<ClassLoader> loader = runInOwnLoader(Path.of(arguments[0]));
        await("The language's class loader stays", () -> loader.refersTo(null));

        int contexts = Integer.parseInt(arguments[1]);
        ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
        runContexts(SETTLING);
        collect();
        int settled = classes.getLoadedClassCount();
        long heap = usedHeap();
        runContexts(contexts);
        await(
                "Threads stay",
                () -> Thread.getAllStackTraces().keySet().stream()
                        // JVMCI starts one cleaner for the whole JVM.
                        .allMatch(thread ->
                                threads.contains(thread) || thread.getName().equals("Cleaner-0")));
        await("Classes stay", () -> classes.getLoadedClassCount() - settled < 100);
        await("Objects stay", () -> usedHeap() - heap < 2 << 20);
        assertTrue(classes.getUnloadedClassCount() >= contexts);
        System.out.printf(
                "%d contexts unloaded %d classes, and left %d classes and %d kB more than the first %d%n",
                contexts,
                classes.getUnloadedClassCount(),
                classes.getLoadedClassCount() - settled,
                (usedHeap() - heap) / 1000,
                SETTLING);
    }

    private static WeakReference<ClassLoader> runInOwnLoader(Path classes) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            thread.setContextClassLoader(loader);
            assertEquals(
                    TriangleLanguage.COMPILED,
                    loader.loadClass(TriangleLanguage.MAIN).getMethod("run").invoke(null));
            return new WeakReference<>(loader);
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    /** Every second context leaves its code by a deoptimization, and every third compiles in the background. */
    private static void runContexts(int count) throws InterruptedException {
        for (int number = 0; number < count; number++) {
            ByteArrayOutputStream trace = new ByteArrayOutputStream();
            try (Context context = Context.newBuilder()
                    .err(trace)
                    .option(RuntimeOptions.TRACE_COMPILATION, true)
                    .option(RuntimeOptions.COMPILE_THRESHOLD, 10)
                    .option(RuntimeOptions.SYNC_COMPILATION, number % 3 != 0)
                    .option(RuntimeOptions.ON_COMPILE_FAILURE, RuntimeOptions.FailureAction.THROW)
                    .build()) {
                context.eval("sl", "function f(x) { return x + " + number + "; }");
                Value function = context.lookup("sl", "f").orElseThrow();
                for (int calls = 0; !trace.toString().contains("compiled f"); calls++) {
                    assertEquals(1 + number, function.execute(1).asLong());
                    Thread.sleep(calls < 10 ? 0 : 1);
                }
                assertEquals(1 + number, function.execute(1).asLong());
                if (number % 2 == 0) {
                    assertEquals("s" + number, function.execute("s").asString());
                }
            }
        }
    }

    private static void await(String complaint, BooleanSupplier condition) throws InterruptedException {
        for (int attempt = 0; attempt < 100; attempt++) {
            collect();
            if (condition.getAsBoolean()) {
                return;
            }
        }
        throw new AssertionError(complaint);
    }

    private static void collect() throws InterruptedException {
        System.gc();
        // Cleaners free what the next collection takes.
        Thread.sleep(50);
        System.gc();
    }

    private static long usedHeap() {
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}

package dev.praline.processor;

import static dev.praline.processor.Snippets.assertAccepted;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Unusual nodes whose generated code must compile without a warning. */
class GeneratedCodeTest {
    @Test
    void usersMayTakeEveryNameThatGeneratedCodeWants() {
        assertAccepted("""
                @NodeChild("state") @NodeChild("lock") @NodeField(name = "frame", type = int.class)
                abstract static class TestNode extends Expr {
                    static class RunEntry {}
                    static class Long {}
                    static final int RUN = 1;
                    int runCache;

                    TestNode(int state) {}

                    void specialize(Object a, Object b) {}
                    void dispatch(int state, Object a, Object b) {}

                    @Specialization(guards = "entry == next", limit = "RUN", rewriteOn = Error.class,
                            assumptions = "assumption")
                    long run(long entry, long count, @Cached("entry") long next, @Bind("this.frame") int e,
                            @Cached("null") Assumption assumption, @Cached("new()") RunEntry rest) { return 0; }

                    @Specialization(guards = "$state != null")
                    Object state(Long $state, Object größe) { return null; }
                }
                """);
    }

    @Test
    void executeMethodsMayHaveAnyResultAndOperands() {
        assertAccepted("""
                abstract static class TestNode extends Node {
                    abstract Object execute(VirtualFrame frame, Object value) throws java.io.IOException;
                    abstract void executeVoid(MaterializedFrame frame, int value) throws Exception;
                    abstract int executeInt(Number value) throws java.io.IOException;
                    abstract List<String> executeList(Object... values) throws Exception, UnexpectedResultException;

                    @Specialization void nothing(Frame frame, int value) throws java.io.FileNotFoundException {}
                    @Specialization int number(double value) { return 0; }
                    @Specialization List<String> list(List<String> value) { return value; }
                    @Specialization <E extends Enum<E>> E constant(E value) { return value; }
                    @Specialization int[] array(int[][] value) { return null; }

                    @Specialization(rewriteOn = {Exception.class, UnexpectedResultException.class, Error.class})
                    long any(Object value) throws Exception { return 0; }
                }
                """);
    }

    @Test
    void aGenericNodeMayHaveEveryForm() {
        assertAccepted("""
                @GenerateUncached @GenerateNodeFactory @ReportPolymorphism
                abstract static class TestNode<K extends Comparable<K>, V> extends Node {
                    TestNode() {}
                    TestNode(Map<K, ? extends V> table, int... sizes) throws java.io.IOException {}

                    abstract V execute(Map<K, V> table, K key);

                    @Specialization(guards = "key.compareTo(known) == 0", assumptions = "Assumption.create()")
                    V cached(Map<K, V> table, K key, @Cached(value = "key", weak = true) K known,
                            @Cached("table.get(key)") V value, @Bind("null") Assumption unused) { return value; }

                    @Specialization(replaces = "cached") @ReportPolymorphism.Megamorphic
                    V any(Map<K, V> table, K key) { return null; }
                }
                """);
    }

    @Test
    void expressionsReachWhatJavaDoes() {
        assertAccepted("""
                static final long LIMIT = 1;
                @Bind.DefaultExpression("get($node)")
                static class World { static World get(Node node) { return null; } }

                @ImportStatic(Objects.class)
                abstract static class TestNode extends Expr.Unary {
                    enum Mode { ON }

                    @Specialization(guards = {
                        "value.length > -0x1 == !(0b1 >= 017)", "-(-LIMIT) < 9223372036854775807L", "nonNull(Mode.ON)",
                        "java.util.List.of(1, 2).isEmpty() || hash(value, 1) == 0", "value.getClass() != String.class"})
                    void run(int[] value, @Bind World world, @Cached("value.getClass()") Class<? extends Cloneable> type,
                            @Cached(value = "new($parameters)", parameters = "4")
                            ArrayList<String> list) {}
                }
                """);
    }

    @Test
    void generatedClassesNestAsTheirNodesDo() {
        assertAccepted("""
                abstract static class Add extends Expr.Unary {
                    @Specialization void run(int value) {}

                    abstract static class InnerNode extends Add {
                        @Specialization void text(String value, @Cached("OuterFactory.AddNodeGen.create()") Add add) {}
                    }
                }
                Object[] nodes = {OuterFactory.AddNodeGen.create(), OuterFactory.AddNodeGen.InnerNodeGen.create()};
                """);
    }

    @Test
    void stateMayTakeSeveralFields() throws IOException {
        String many = IntStream.range(0, 40)
                .mapToObj(i ->
                        "@Specialization(guards = \"value == %d\", rewriteOn = Error.class) void is%<d(int value) {}"
                                .formatted(i))
                .collect(Collectors.joining("\n"));
        Compilation compilation = assertAccepted(Snippets.unary(many + "@Fallback void other(Object value) {}"));
        JavaFileObject generated =
                compilation.generatedSourceFile("test.OuterFactory").orElseThrow();
        assertTrue(generated.getCharContent(true).toString().contains("private int state3;"));
    }

    @Test
    void aLanguageMayHaveItsOwnStringClass() {
        assertAccepted(Snippets.compile(
                List.of(),
                JavaFileObjects.forSourceString("test.String", "package test; class String {}"),
                Snippets.file(Snippets.unary("""
                        @Specialization void guest(String value) {}
                        @Specialization void host(java.lang.String value) {}
                        """))));
    }

    @Test
    void typesFromOtherProcessorsResolveInALaterRound() {
        assertAccepted(Snippets.compile(List.of(new LateType()), Snippets.file("""
                abstract static class InSignatureNode extends Expr.Unary {
                    @Specialization void run(Late value) {}
                }
                @ImportStatic(Late.class)
                abstract static class InAnnotationNode extends Expr.Unary {
                    @Specialization(guards = "READY") void run(int value) {}
                }
                Object[] nodes = {OuterFactory.InSignatureNodeGen.create(), OuterFactory.InAnnotationNodeGen.create()};
                """)));
        assertAccepted(Snippets.compile(List.of(new LateType()), Snippets.file(Snippets.unary("""
                @Specialization(guards = "Late.READY") void run(int value) {}
                Object node = OuterFactory.TestNodeGen.create();
                """))));
    }

    private static final class LateType extends AbstractProcessor {
        private boolean written;

        @Override
        public Set<String> getSupportedAnnotationTypes() {
            return Set.of("*");
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (!written) {
                written = true;
                try (Writer out =
                        processingEnv.getFiler().createSourceFile("test.Late").openWriter()) {
                    out.write("package test; class Late { static final boolean READY = true; }");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }
}

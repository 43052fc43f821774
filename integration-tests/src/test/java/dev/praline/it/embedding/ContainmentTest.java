package dev.praline.it.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import dev.praline.exception.HostException;
import dev.praline.interop.InteropLibrary;
import java.io.IOException;
import java.lang.constant.Constable;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.AnnotatedElement;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContainmentTest {
    public static class Base {
        public String inherited() {
            return "inherited";
        }

        @HostAccess.Export
        public String name() {
            return "base";
        }
    }

    public static final class Api extends Base {
        public String secret = "secret";

        @HostAccess.Export
        public Api() {}

        @HostAccess.Export
        public static String create() {
            return "created";
        }

        @Override
        public String name() {
            return "api";
        }

        public String own() {
            return "own";
        }

        @HostAccess.Export
        public Object same(Object value) {
            return value;
        }

        @Override
        public String toString() {
            return secret;
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.secret",
                "a.secret = 1",
                "a.own()",
                "a.inherited()",
                "a.getClass()",
                "a.toString()",
                "a.wait()",
                "a.create()",
                "b[0]",
                "b.size()",
                "java(\"java.lang.System\")",
                "java(\"java.io.File\")",
                "addToHostClassPath(\".\")",
                "a.name.getClass()"
            })
    void byDefaultOnlyExportedMembersAreThere(String expression) {
        try (Scripts scripts = new Scripts(HostAccess.EXPLICIT)) {
            scripts.error(expression, new Api(), List.of(1));
            assertEquals("api", scripts.value("a.name()", new Api()));
        }
    }

    @Test
    void aPlainContextHasTheDefaultPolicy() {
        try (Context context = Context.create()) {
            assertEquals(Set.of("name", "same"), context.asValue(new Api()).getMemberKeys());
            assertFalse(context.asValue(new Thread()).canExecute());
            assertFalse(context.asValue(Path.of("a")).hasIterator());
            assertEquals(3, context.asValue((LongSupplier) () -> 3).execute().asLong());
        }
    }

    @Test
    void neitherTextNorTypeGivesAnythingAway() {
        try (Scripts scripts = new Scripts(HostAccess.EXPLICIT)) {
            assertFalse(scripts.value("\"\" + a", new Api()).toString().contains("secret"));
            assertFalse(scripts.error("a * 2", new Api()).contains("secret"));
            Value type = scripts.context.asValue(new Api()).getMetaObject();
            assertFalse(type.canInstantiate());
            assertEquals(Set.of(), type.getMemberKeys());
            assertEquals(
                    scripts.error("java(a)", "java.lang.System").replace("java.lang.System", "no.Such"),
                    scripts.error("java(a)", "no.Such"));
        }
    }

    @Test
    void allowingAClassAllowsWhatItDeclares() {
        try (Scripts scripts =
                new Scripts(HostAccess.newBuilder().allowClass(Api.class).build())) {
            assertEquals("owncreated", scripts.value("java(a)().own() + java(a).create()", Api.class.getName()));
            scripts.error("a.inherited()", new Api());
            scripts.error("a.getClass()", new Api());
            scripts.error("java(a)", Base.class.getName());
        }
    }

    @Test
    void allowsOneMemberOrTheContainersAlone() throws Exception {
        HostAccess policy = HostAccess.newBuilder()
                .allowMember(Base.class.getMethod("inherited"))
                .allowContainers()
                .build();
        try (Scripts scripts = new Scripts(policy)) {
            assertEquals("inherited", scripts.value("a[0].inherited()", List.of(new Api())));
            scripts.error("a[0].own()", List.of(new Api()));
            scripts.error("a.clear()", new ArrayList<>());
        }
    }

    @Test
    void reflectionStaysShutHoweverItIsReached() throws Exception {
        HostAccess generous = HostAccess.newBuilder()
                .allowMembersOf(
                        Object.class, Enum.class, Throwable.class, Thread.class, Constable.class, Comparable.class)
                .allowContainers()
                .build();
        try (Scripts scripts = new Scripts(generous)) {
            for (Object reflective : List.of(
                    Api.class,
                    getClass().getClassLoader(),
                    Api.class.getModule(),
                    ModuleLayer.boot(),
                    Api.class.getPackage(),
                    Api.class.getMethod("own"),
                    Api.class.getField("secret"),
                    Api.class.getConstructor(),
                    MethodHandles.lookup(),
                    MethodHandles.constant(int.class, 1),
                    MethodHandles.arrayElementVarHandle(int[].class),
                    StackWalker.getInstance())) {
                assertEquals(Set.of(), scripts.context.asValue(reflective).getMemberKeys(), reflective::toString);
            }
            assertEquals("MONDAY", scripts.value("a.name()", DayOfWeek.MONDAY));
            assertEquals("Undefined property: getClass", scripts.error("a.getClass()", new IOException()));
            assertEquals(
                    "Undefined property: getClassLoader",
                    scripts.error("a.getDeclaringClass().getClassLoader()", DayOfWeek.MONDAY));
            assertEquals(
                    "Undefined property: loadClass",
                    scripts.error("a.getContextClassLoader().loadClass(\"x\")", Thread.currentThread()));
        }
        for (Class<?> type : List.of(Class.class, ClassLoader.class, AnnotatedElement.class, MethodHandles.class)) {
            assertThrows(
                    IllegalArgumentException.class,
                    () -> HostAccess.newBuilder().allowClass(type));
        }
    }

    @Test
    void guestObjectsStayInTheirContext() {
        try (Scripts first = new Scripts(HostAccess.ALL);
                Scripts second = new Scripts(HostAccess.EXPLICIT)) {
            Value object = first.function("return new();").execute();
            Value same = second.function("return a;");
            assertThrows(IllegalArgumentException.class, () -> same.execute(object));
            assertThrows(IllegalArgumentException.class, () -> second.value("a()", (Supplier<Value>) () -> object));
            assertEquals(
                    "ab",
                    same.execute(first.function("return a + \"b\";").execute("a"))
                            .asString());
            second.error("a.own()", first.context.asValue(new Api()));

            Value failing = first.function("return 1 / 0;");
            HostException wrapped =
                    assertThrows(HostException.class, () -> second.value("a()", (Runnable) failing::execute));
            assertInstanceOf(GuestException.class, wrapped.getCause());
            assertFalse(InteropLibrary.getUncached().hasExceptionCause(wrapped));
        }
    }

    @Test
    void aLanguageThatIsLeftOutCannotBeEvaluated() {
        try (Context context = Context.newBuilder().languages("sl").build()) {
            assertThrows(GuestException.class, () -> context.eval("sl", "function main() { eval(\"lox\", \"\"); }"));
        }
    }

    static class Hidden {
        public String wipe() {
            return "wiped";
        }

        @HostAccess.Export
        public String marked() {
            return "marked";
        }
    }

    public static final class Facade extends Hidden {
        public String toString(int radix) {
            return "radix";
        }

        @Override
        public String toString() {
            return "secret";
        }
    }

    @Test
    void whatIsInheritedFromAClassThatIsNotPublicIsNotAllowedEither() {
        try (Scripts scripts =
                new Scripts(HostAccess.newBuilder().allowMembersOf(Facade.class).build())) {
            assertEquals("Undefined property: wipe", scripts.error("a.wipe()", new Facade()));
            assertEquals("marked", scripts.value("a.marked()", new Facade()));
        }
    }

    @Test
    void anOverloadOfToStringDoesNotAllowThePlainOne() throws Exception {
        HostAccess policy = HostAccess.newBuilder()
                .allowMember(Facade.class.getMethod("toString", int.class))
                .build();
        try (Scripts scripts = new Scripts(policy)) {
            assertEquals(Facade.class.getName(), scripts.value("\"\" + a", new Facade()));
        }
    }
}

package dev.praline.polyglot;

import static dev.praline.polyglot.Contexts.eager;
import static dev.praline.polyglot.Contexts.failure;
import static dev.praline.polyglot.Contexts.function;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guest reaches what the Graal context allows, and no more. */
public class AccessTest {
    private static final String LOOK_UP = "function f(name) { return java(name); }";

    public static final class Account {
        @HostAccess.Export
        public long balance = 5;

        @HostAccess.Export
        public long deposit(long amount) {
            return balance += amount;
        }

        public void empty() {
            balance = 0;
        }
    }

    @Test
    void byDefaultOnlyExportedMembersAreReachable() {
        Account account = new Account();
        try (Context context = eager("sl").build()) {
            Value deposit = function(context, "function f(a) { a.balance = a.balance * 2; return a.deposit(1); }");
            assertEquals(
                    List.of(11L, 23L, 47L),
                    List.of(
                            deposit.execute(account).asLong(),
                            deposit.execute(account).asLong(),
                            deposit.execute(account).asLong()));
            refused(
                    "empty",
                    () -> function(context, "function f(a) { a.empty(); }").execute(account));
            refused(
                    "getClass",
                    () -> function(context, "function f(a) { a.getClass(); }").execute(account));
            assertEquals(47, account.balance);
        }
    }

    @Test
    void noAccessHidesExportedMembersToo() {
        try (Context context =
                Context.newBuilder("sl").allowHostAccess(HostAccess.NONE).build()) {
            refused(
                    "balance",
                    () -> function(context, "function f(a) { return a.balance; }")
                            .execute(new Account()));
        }
    }

    @Test
    void byDefaultNoClassIsFoundAndNoneCanBeAdded(@TempDir Path folder) {
        try (Context context = Context.create("sl")) {
            refused("not allowed", () -> function(context, LOOK_UP).execute("java.lang.Math"));
            refused(
                    "not allowed",
                    () -> function(context, "function f(p) { addToHostClassPath(p); }")
                            .execute(folder.toString()));
        }
    }

    @Test
    void theContextsFilterPicksTheClasses() {
        try (Context context = Context.newBuilder("sl")
                .allowHostAccess(HostAccess.ALL)
                .allowHostClassLookup("java.lang.Math"::equals)
                .build()) {
            Value lookUp = function(context, LOOK_UP);
            assertEquals(
                    2, lookUp.execute("java.lang.Math").invokeMember("abs", -2).asInt());
            refused("java.lang.StrictMath", () -> lookUp.execute("java.lang.StrictMath"));
        }
    }

    @Test
    void javaListsAndArraysHaveElements() {
        try (Context context =
                Context.newBuilder("sl").allowHostAccess(HostAccess.ALL).build()) {
            int[] array = {0};
            function(context, "function f(list, array) { array[0] = list[1] + list.size(); }")
                    .execute(List.of(1, 40), array);
            assertEquals(42, array[0]);
        }
    }

    @Test
    void compiledCodeReadsAnArrayAsTheInterpreterDoes() {
        String sum = "function f(a, n) { s = 0; i = 0; while (i < n) { s = s + a[i]; i = i + 1; } return s; }";
        try (Context open = eager("sl").allowHostAccess(HostAccess.ALL).build();
                Context closed = eager("sl").build()) {
            Value allowed = function(open, sum);
            Value forbidden = function(closed, sum);
            for (int i = 0; i < 4; i++) {
                long[] array = {1, 2, i};
                assertEquals(3 + i, allowed.execute(array, 3).asInt());
                assertEquals(6, allowed.execute(new byte[] {1, 2, 3}, 3).asInt());
                refused("3", () -> allowed.execute(array, 4));
                refused("Undefined property: 0", () -> forbidden.execute(array, 3));
            }
        }
    }

    @Test
    void otherLanguagesAndSharedBindingsNeedPolyglotAccess() {
        String evaluate = "function f() { eval(\"lox\", \"var x = 1;\"); }";
        String read = "function f() { return import(\"x\"); }";
        try (Context closed = Context.create("sl", "lox");
                Context open = Context.newBuilder("sl", "lox")
                        .allowPolyglotAccess(PolyglotAccess.ALL)
                        .build()) {
            closed.getPolyglotBindings().putMember("x", 7);
            refused("PolyglotAccess", function(closed, evaluate)::execute);
            refused("not accessible", function(closed, read)::execute);

            open.getPolyglotBindings().putMember("x", 7);
            function(open, evaluate).execute();
            assertEquals(1, open.getBindings("lox").getMember("x").asInt());
            assertEquals(7, function(open, read).execute().asInt());
        }
    }

    private static void refused(String reason, Runnable action) {
        PolyglotException error = failure(action::run);
        assertFalse(error.isInternalError(), error::toString);
        assertTrue(error.getMessage().contains(reason), error::getMessage);
    }
}

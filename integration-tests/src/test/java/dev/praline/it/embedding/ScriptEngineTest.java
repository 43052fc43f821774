package dev.praline.it.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.embed.HostAccess;
import dev.praline.embed.LanguageInfo;
import dev.praline.script.LanguageEngineFactory;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.Test;

class ScriptEngineTest {
    private final ScriptEngineManager manager = new ScriptEngineManager();
    private final ScriptEngine sl = manager.getEngineByName("sl");
    private final ScriptEngine lox = manager.getEngineByExtension("lox");

    public interface Adder {
        long add(long a, long b);
    }

    @Test
    void eachInstalledLanguageIsListedOnce() {
        assertEquals(
                LanguageInfo.installedIds(),
                manager.getEngineFactories().stream()
                        .map(ScriptEngineFactory::getNames)
                        .map(names -> names.get(0))
                        .sorted()
                        .toList());
    }

    @Test
    void invokesFunctionsAndMethods() throws Exception {
        Invocable invocable = (Invocable) lox;
        assertNull(invocable.getInterface(Adder.class));
        lox.eval("fun add(a, b) { return a + b; } class C { add(a, b) { return a * b; } } var c = C();");
        assertEquals("ab", invocable.invokeFunction("add", "a", "b"));
        assertEquals(6.0, invocable.invokeMethod(lox.get("c"), "add", 2, 3));
        assertEquals(5, invocable.getInterface(Adder.class).add(2, 3));
        assertEquals(6, invocable.getInterface(lox.get("c"), Adder.class).add(2, 3));
        assertThrows(NoSuchMethodException.class, () -> invocable.invokeFunction("missing"));
        assertThrows(ScriptException.class, () -> invocable.invokeFunction("add", 1));
    }

    @Test
    void attributesAreGlobalsOrImports() throws Exception {
        manager.put("base", 40);
        sl.put("n", 2);
        assertEquals(42L, sl.eval("function main() { return import(\"base\") + import(\"n\"); }"));
        lox.put("n", 2);
        lox.eval("var sum = base + n; base = 0;");
        lox.eval("sum = sum + base;");
        assertEquals(2, lox.get("n"));
        assertEquals(42.0, lox.get("sum"));
        assertEquals(40, manager.get("base"));
    }

    @Test
    void aCompiledScriptRunsInTheBindingsThatItIsGiven() throws Exception {
        CompiledScript script = ((Compilable) lox).compile("n = n + 1;");
        Bindings plain = new SimpleBindings(new HashMap<>(Map.of("n", 10)));
        lox.put("n", 0);
        script.eval();
        script.eval(plain);
        script.eval(plain);
        assertEquals(12.0, plain.get("n"));
        plain.put("n", 5);
        script.eval(plain);
        assertEquals(6.0, plain.get("n"));
        assertEquals(1.0, lox.get("n"));
        assertThrows(ScriptException.class, () -> script.eval(lox.createBindings()));
    }

    @Test
    void usesTheScriptContextsStreams() throws Exception {
        String line = "é😀".repeat(200);
        StringWriter out = new StringWriter();
        sl.getContext().setReader(new StringReader(line + "\n"));
        sl.getContext().setWriter(out);
        sl.eval("function main() { println(readln()); }");
        assertEquals(line + "\n", out.toString());
    }

    @Test
    void anErrorHasItsPosition() {
        sl.put(ScriptEngine.FILENAME, "rule.sl");
        ScriptException error =
                assertThrows(ScriptException.class, () -> ((Compilable) sl).compile("function f() {\n  break; }"));
        assertEquals("rule.sl:2:3", error.getFileName() + ":" + error.getLineNumber() + ":" + error.getColumnNumber());
    }

    @Test
    void javaIsShutUnlessAnAttributeOpensIt() throws Exception {
        String script = "function main() { return java(\"java.lang.Math\").abs(0 - 3); }";
        assertThrows(ScriptException.class, () -> sl.eval(script));
        assertThrows(IllegalStateException.class, () -> sl.put(LanguageEngineFactory.HOST_ACCESS, HostAccess.ALL));
        ScriptEngine open = manager.getEngineByName("sl");
        open.put(LanguageEngineFactory.HOST_ACCESS, HostAccess.ALL);
        assertEquals(3L, open.eval(script));
    }

    @Test
    void aScriptsOwnGlobalHidesTheGlobalScope() throws Exception {
        lox.eval("var own = 1;");
        manager.put("own", 2);
        lox.eval("var seen = own;");
        manager.getBindings().remove("own");
        lox.eval("seen = seen + own;");
        assertEquals(2.0, lox.get("seen"));
    }

    @Test
    void theGlobalScopeShowsAgainWhenAnAttributeIsRemoved() throws Exception {
        manager.put("base", 40);
        lox.eval("var seen = base;");
        lox.put("base", 1);
        lox.getBindings(ScriptContext.ENGINE_SCOPE).remove("base");
        lox.eval("seen = base;");
        assertEquals(40.0, lox.get("seen"));
    }

    @Test
    void aRefusedAttributeLosesNoOther() throws Exception {
        lox.eval("fun f() {}");
        sl.put("foreign", lox.get("f"));
        sl.put("n", 2);
        String script = "function main() { return import(\"n\"); }";
        assertThrows(IllegalArgumentException.class, () -> sl.eval(script));
        sl.getBindings(ScriptContext.ENGINE_SCOPE).remove("foreign");
        assertEquals(2L, sl.eval(script));
    }
}

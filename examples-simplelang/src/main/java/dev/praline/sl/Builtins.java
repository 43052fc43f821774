package dev.praline.sl;

import dev.praline.CallTarget;
import dev.praline.object.Shape;
import dev.praline.sl.runtime.SlContext;
import java.util.Set;

/** Makes a builtin when a program first names it, so that a run loads only those that it uses. */
final class Builtins implements SlContext.BuiltinFactory {
    private static final Set<String> NAMES = Set.of(
            "new",
            "typeOf",
            "isInstance",
            "isNull",
            "isExecutable",
            "hasSize",
            "getSize",
            "wrapPrimitive",
            "println",
            "readln",
            "nanoTime",
            "exit",
            "registerShutdownHook",
            "inNativeImage",
            "defineFunction",
            "eval",
            "stacktrace",
            "helloEqualsWorld",
            "import",
            "java",
            "addToHostClassPath");

    private final SimpleLanguage language;

    Builtins(SimpleLanguage language) {
        this.language = language;
    }

    @Override
    public Set<String> names() {
        return NAMES;
    }

    @Override
    public CallTarget create(String name) {
        Builtin builtin =
                switch (name) {
                    case "new" ->
                        new ValueBuiltins.New(language, name, Shape.newBuilder().build());
                    case "typeOf" -> new ValueBuiltins.TypeOf(language, name);
                    case "isInstance" -> new ValueBuiltins.IsInstance(language, name);
                    case "isNull" -> new ValueBuiltins.IsNull(language, name);
                    case "isExecutable" -> new ValueBuiltins.IsExecutable(language, name);
                    case "hasSize" -> new ValueBuiltins.HasSize(language, name);
                    case "getSize" -> new ValueBuiltins.GetSize(language, name);
                    case "wrapPrimitive" -> new ValueBuiltins.WrapPrimitive(language, name);
                    case "println" -> new SystemBuiltins.Println(language, name);
                    case "readln" -> new SystemBuiltins.Readln(language, name);
                    case "nanoTime" -> new SystemBuiltins.NanoTime(language, name);
                    case "exit" -> new SystemBuiltins.Exit(language, name);
                    case "registerShutdownHook" -> new SystemBuiltins.RegisterShutdownHook(language, name);
                    case "inNativeImage" -> new SystemBuiltins.InNativeImage(language, name);
                    case "defineFunction" -> new ReflectionBuiltins.DefineFunction(language, name);
                    case "eval" -> new ReflectionBuiltins.Eval(language, name);
                    case "stacktrace" -> new ReflectionBuiltins.StackTrace(language, name);
                    case "helloEqualsWorld" -> new ReflectionBuiltins.HelloEqualsWorld(language, name);
                    case "import" -> new HostBuiltins.Import(language, name);
                    case "java" -> new HostBuiltins.Java(language, name);
                    case "addToHostClassPath" -> new HostBuiltins.AddToHostClassPath(language, name);
                    default -> throw new IllegalArgumentException("There is no builtin " + name);
                };
        return builtin.getCallTarget();
    }
}

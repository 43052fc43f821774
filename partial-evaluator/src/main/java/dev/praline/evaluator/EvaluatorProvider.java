package dev.praline.evaluator;

import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.backend.BackendProvider;
import dev.praline.evaluator.bytecode.BytecodeBackend;
import dev.praline.evaluator.dump.Dumps;
import dev.praline.evaluator.framework.PralineDialect;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.internal.compiler.CompilerProvider;
import dev.praline.internal.compiler.UnitCompiler;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.options.OptionValues;
import java.util.Iterator;
import java.util.ServiceLoader;

/** The service through which the runtime finds this compiler. It chooses the back end. */
public final class EvaluatorProvider implements CompilerProvider {
    public EvaluatorProvider() {}

    @Override
    @SuppressWarnings("exports")
    public UnitCompiler create(OptionValues options) {
        return new EvaluatingCompiler(
                backend(options.get(RuntimeOptions.BACKEND)),
                options.get(RuntimeOptions.STRESS_DEOPT),
                RuntimeOptions.asksForDumps(options) ? new Dumps(options) : null);
    }

    private static Backend backend(RuntimeOptions.Backend choice) {
        if (choice == RuntimeOptions.Backend.GRAAL) {
            return graal();
        } else if (choice == RuntimeOptions.Backend.AUTO
                && ModuleLayer.boot().findModule("jdk.internal.vm.ci").isPresent()) {
            try {
                Backend graal = graal();
                // An agent such as JaCoCo may have changed Praline's own methods, and Graal could then compile nothing.
                MethodCode root = MethodCode.of(PralineDialect.rootMethod(false));
                return root != null && graal.canResume(root) ? graal : new BytecodeBackend();
            } catch (IllegalArgumentException unavailable) {
                return new BytecodeBackend();
            }
        }
        return new BytecodeBackend();
    }

    private static Backend graal() {
        Iterator<BackendProvider> providers = ServiceLoader.load(
                        BackendProvider.class, EvaluatorProvider.class.getClassLoader())
                .iterator();
        if (!providers.hasNext()) {
            throw new IllegalArgumentException("The Graal back end is not on the class path. It needs JDK 25 and "
                    + "praline-graal-backend; this is JDK " + Runtime.version().feature()
                    + ". Add both, or use the bytecode back end.");
        }
        return providers.next().load();
    }
}

/** Derives compilation graphs from interpreters, and JVM bytecode from the graphs. */
@SuppressWarnings("module") // The TCK and the Graal back end are built after this module.
module dev.praline.evaluator {
    requires static org.jspecify;
    requires dev.praline;
    requires org.objectweb.asm.tree;

    exports dev.praline.evaluator to
            dev.praline.tck;
    exports dev.praline.evaluator.backend to
            dev.praline.graal,
            dev.praline.tck;
    exports dev.praline.evaluator.graph to
            dev.praline.tck;
    exports dev.praline.evaluator.jvm to
            dev.praline.tck;

    uses dev.praline.evaluator.backend.BackendProvider;

    provides dev.praline.internal.compiler.CompilerProvider with
            dev.praline.evaluator.EvaluatorProvider;
}

/** Derives compilation graphs from interpreters, and JVM bytecode from the graphs. */
module dev.praline.evaluator {
    requires static transitive org.jspecify;
    requires dev.praline;
    requires org.objectweb.asm.tree;

    uses dev.praline.evaluator.backend.BackendProvider;

    provides dev.praline.internal.compiler.CompilerProvider with
            dev.praline.evaluator.EvaluatorProvider;
}

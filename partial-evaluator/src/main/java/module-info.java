/** Derives compilation graphs from interpreters, and JVM bytecode from the graphs. */
module dev.praline.evaluator {
    requires static transitive org.jspecify;
    requires dev.praline;
    requires org.objectweb.asm.tree;
}

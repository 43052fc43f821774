/** The command-line launcher for every language. */
@SuppressWarnings({"module", "requires-automatic"}) // The evaluator is no dependency, and LSP4J has no descriptor.
module dev.praline.tools {
    requires com.google.gson;
    requires dev.praline;
    requires info.picocli;
    requires java.logging;
    requires org.eclipse.lsp4j.debug;
    requires org.eclipse.lsp4j.jsonrpc;
    requires org.jline.reader;
    requires static org.jspecify;

    exports dev.praline.tools;

    // Their nodes are compiled with the guest's.
    opens dev.praline.tools.coverage to
            dev.praline,
            dev.praline.evaluator;
    opens dev.praline.tools.debug to
            dev.praline,
            dev.praline.evaluator,
            org.eclipse.lsp4j.jsonrpc;
}

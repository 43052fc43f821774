/** The command-line launcher for every language. */
@SuppressWarnings("module") // The evaluator is no dependency.
module dev.praline.tools {
    requires dev.praline;
    requires info.picocli;
    requires static org.jspecify;

    exports dev.praline.tools;

    // Their nodes are compiled with the guest's.
    opens dev.praline.tools.coverage to
            dev.praline,
            dev.praline.evaluator;
}

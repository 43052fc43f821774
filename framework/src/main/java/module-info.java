/** The API that languages use, and the runtime that interprets them. */
@SuppressWarnings("module") // The evaluator, the TCK and the tools are built after this module.
module dev.praline {
    requires static jdk.jfr;
    requires static org.jspecify;

    exports dev.praline;
    exports dev.praline.dsl;
    exports dev.praline.embed;
    exports dev.praline.exception;
    exports dev.praline.frame;
    exports dev.praline.instrumentation;
    exports dev.praline.interop;
    exports dev.praline.library;
    exports dev.praline.nodes;
    exports dev.praline.nodes.standard;
    exports dev.praline.object;
    exports dev.praline.options;
    exports dev.praline.profiles;
    exports dev.praline.source;
    exports dev.praline.strings;
    exports dev.praline.utilities;
    exports dev.praline.internal.compiler to
            dev.praline.evaluator,
            dev.praline.tck,
            dev.praline.tools;
    exports dev.praline.internal.diagnostics to
            dev.praline.evaluator,
            dev.praline.tools;
    exports dev.praline.internal.embed to
            dev.praline.polyglot,
            dev.praline.tck,
            dev.praline.tools;
    exports dev.praline.internal.frame to
            dev.praline.evaluator;
    exports dev.praline.internal.host to
            dev.praline.polyglot;
    exports dev.praline.internal.runtime to
            dev.praline.evaluator,
            dev.praline.polyglot,
            dev.praline.tck,
            dev.praline.tools;
    exports dev.praline.internal.storage to
            dev.praline.evaluator;

    // The evaluator takes in the code of these packages, as it does a language's.
    opens dev.praline to
            dev.praline.evaluator;
    opens dev.praline.dsl to
            dev.praline.evaluator;
    opens dev.praline.embed to
            dev.praline.evaluator;
    opens dev.praline.exception to
            dev.praline.evaluator;
    opens dev.praline.frame to
            dev.praline.evaluator;
    opens dev.praline.instrumentation to
            dev.praline.evaluator;
    opens dev.praline.internal.compiler to
            dev.praline.evaluator;
    opens dev.praline.internal.diagnostics to
            dev.praline.evaluator;
    opens dev.praline.internal.embed to
            dev.praline.evaluator;
    opens dev.praline.internal.frame to
            dev.praline.evaluator;
    opens dev.praline.internal.host to
            dev.praline.evaluator;
    opens dev.praline.internal.runtime to
            dev.praline.evaluator;
    opens dev.praline.internal.storage to
            dev.praline.evaluator;
    opens dev.praline.interop to
            dev.praline.evaluator;
    opens dev.praline.library to
            dev.praline.evaluator;
    opens dev.praline.nodes to
            dev.praline.evaluator;
    opens dev.praline.nodes.standard to
            dev.praline.evaluator;
    opens dev.praline.object to
            dev.praline.evaluator;
    opens dev.praline.options to
            dev.praline.evaluator;
    opens dev.praline.profiles to
            dev.praline.evaluator;
    opens dev.praline.source to
            dev.praline.evaluator;
    opens dev.praline.strings to
            dev.praline.evaluator;
    opens dev.praline.utilities to
            dev.praline.evaluator;

    uses dev.praline.Language;
    uses dev.praline.internal.compiler.CompilerProvider;
    uses dev.praline.internal.host.Adapter;
}

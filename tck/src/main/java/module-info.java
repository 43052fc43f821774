/** Checks that a language behaves alike in every tier, and what its compiled code contains. */
module dev.praline.tck {
    requires static org.jspecify;
    requires transitive dev.praline;
    requires transitive org.junit.jupiter.api;
    requires dev.praline.evaluator;

    exports dev.praline.tck;
    exports dev.praline.tck.assertions;
    exports dev.praline.tck.files;
    exports dev.praline.tck.generated;
    exports dev.praline.tck.interop;
    exports dev.praline.tck.snippets;

    uses dev.praline.evaluator.backend.BackendProvider;
}

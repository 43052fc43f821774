/** The command-line launcher for every language. */
module dev.praline.tools {
    requires dev.praline;
    requires info.picocli;
    requires static org.jspecify;

    exports dev.praline.tools;
}

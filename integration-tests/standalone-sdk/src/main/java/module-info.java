/** An application that knows only the Graal SDK. */
module org.example.sdk {
    requires org.graalvm.polyglot;
}

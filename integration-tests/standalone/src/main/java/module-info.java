/** A language that is a module of its own. */
module org.example.standalone {
    requires dev.praline;

    opens org.example.standalone;

    provides dev.praline.Language with
            org.example.standalone.Probe;
}

/** An application that embeds a language, which it finds as a service. */
module org.example.embedding {
    requires dev.praline.script;

    opens org.example.embedding to
            dev.praline;
}

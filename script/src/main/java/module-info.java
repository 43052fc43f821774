import dev.praline.script.InstalledLanguage;

/** A {@code javax.script} engine for each installed language. */
module dev.praline.script {
    requires transitive dev.praline;
    requires transitive java.scripting;
    requires static org.jspecify;

    exports dev.praline.script;

    provides javax.script.ScriptEngineFactory with
            InstalledLanguage.First,
            InstalledLanguage.Second,
            InstalledLanguage.Third,
            InstalledLanguage.Fourth,
            InstalledLanguage.Fifth,
            InstalledLanguage.Sixth,
            InstalledLanguage.Seventh,
            InstalledLanguage.Eighth;
}

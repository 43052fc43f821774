package dev.praline.internal.host;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The application's classes, and those that guest code has added for its own context. */
final class HostClassPath extends URLClassLoader {
    HostClassPath(@Nullable ClassLoader application) {
        super(new URL[0], application);
    }

    void add(Path entry) throws MalformedURLException {
        addURL(entry.toUri().toURL());
    }
}

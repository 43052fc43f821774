package dev.praline.it.javafuzz;

import java.io.IOException;
import java.io.InputStream;

/** Whether generated code can name a program's classes, or has to reach them through method handles. */
enum Visibility {
    VISIBLE,
    HIDDEN;

    /** A loader for the subjects and the generated classes, which lie among the test classes. */
    ClassLoader newLoader() {
        ClassLoader parent = Visibility.class.getClassLoader();
        return this == VISIBLE ? parent : new Redefining(parent);
    }

    private static final class Redefining extends ClassLoader {
        private static final String SUBJECTS = Visibility.class.getPackageName() + ".subjects.";

        Redefining(ClassLoader parent) {
            super(parent);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = name.startsWith(SUBJECTS) ? findLoadedClass(name) : super.loadClass(name, resolve);
            if (loaded != null) {
                return loaded;
            }
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (in == null) {
                    throw new ClassNotFoundException(name);
                }
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}

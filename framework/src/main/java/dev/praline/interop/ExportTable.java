package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.library.ExportLibrary;
import org.jspecify.annotations.Nullable;

/**
 * Leads from a value to its uncached exports. Generated ones are found by name, when a value of their class first gets
 * a message, and register themselves as they are initialized. That needs no service file and no open package.
 */
final class ExportTable {
    private static final ClassValue<Entry> ENTRIES = new ClassValue<>() {
        @Override
        protected Entry computeValue(Class<?> type) {
            return new Entry();
        }
    };

    private static final class Entry {
        volatile @Nullable InteropExports exports;
    }

    private ExportTable() {}

    static void register(InteropExports uncached) {
        ENTRIES.get(uncached.receiverClass()).exports = uncached;
    }

    @Boundary
    static InteropExports find(Object receiver) {
        InteropExports builtin = BuiltinExports.find(receiver);
        return builtin != null ? builtin : forClass(receiver.getClass());
    }

    private static InteropExports forClass(Class<?> type) {
        // A class of the JDK gets no entry, which would keep the framework's class loader alive.
        if (!GuestObject.class.isAssignableFrom(type)) {
            return new NoExports(type);
        }
        Entry entry = ENTRIES.get(type);
        if (entry.exports == null) {
            loadGenerated(type);
        }
        InteropExports exports = entry.exports;
        if (exports == null) {
            exports = forClass(type.getSuperclass()).create(type, false);
            entry.exports = exports;
        }
        return exports;
    }

    private static void loadGenerated(Class<?> type) {
        String name = type.getName().replace('$', '_') + "Gen";
        try {
            Class.forName(name, true, type.getClassLoader());
        } catch (ClassNotFoundException e) {
            if (type.isAnnotationPresent(ExportLibrary.class)) {
                throw new IllegalStateException(
                        type.getName() + " exports messages, but " + name + " is missing. Compile it with"
                                + " praline-dsl-processor, and keep that class if the jar is minimized.",
                        e);
            }
        }
    }
}

package dev.praline.internal.storage;

import dev.praline.CompilerDirectives;
import org.jspecify.annotations.Nullable;

/** What a site does for one layout and key, and the link to the site's next entry. */
final class CacheEntry {
    final Layout layout;

    /** Compared by identity, which folds away for a constant key. */
    final Object key;

    /** The property to access. Without one, a read finds nothing and a write goes to {@link Lookup}. */
    final @Nullable Property property;

    /** The object's layout after the access. */
    final Layout target;

    final @Nullable CacheEntry next;

    CacheEntry(Layout layout, Object key, @Nullable Property property, Layout target, @Nullable CacheEntry next) {
        this.layout = layout;
        this.key = key;
        this.property = property;
        this.target = target;
        this.next = next;
    }

    boolean matches(ObjectStorage object, Layout actualLayout, Object actualKey) {
        if (layout != actualLayout || key != actualKey) {
            return false;
        }
        if (CompilerDirectives.inCompiledCode() && next == null) {
            layout.showSize(object);
        }
        return true;
    }

    CacheEntry before(@Nullable CacheEntry rest) {
        return new CacheEntry(layout, key, property, target, rest);
    }
}

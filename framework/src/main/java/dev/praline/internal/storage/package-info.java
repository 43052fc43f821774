/**
 * Where a dynamic object keeps its values: layouts, locations, elements and the inline caches over them.
 *
 * <p>An object's layout always describes its fields. Whatever compiled code touches at run time is public, so that
 * generated classes reach it without method handles.
 */
@NullMarked
package dev.praline.internal.storage;

import org.jspecify.annotations.NullMarked;

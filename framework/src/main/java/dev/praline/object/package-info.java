/**
 * Guest objects whose properties come and go at run time, and the nodes that read and write them.
 *
 * <p>Objects that got the same keys in the same order share a shape, and a node that has seen a shape reaches a
 * property with one comparison and one field access. Shapes and nodes are thread-safe. Reading never changes an
 * object; writes to one object need the language's own synchronization.
 */
@NullMarked
package dev.praline.object;

import org.jspecify.annotations.NullMarked;

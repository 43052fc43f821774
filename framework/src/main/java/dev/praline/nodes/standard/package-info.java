/**
 * Ready-made nodes for what most languages share: statements, variables, closures and calls. A frame comes in; a value
 * or a completion goes out. No exception is thrown but for an error, and no frame is materialized. A {@code long},
 * {@code double} or {@code boolean} is not boxed while a node sees no other type. Guest values are never null.
 */
@NullMarked
package dev.praline.nodes.standard;

import org.jspecify.annotations.NullMarked;

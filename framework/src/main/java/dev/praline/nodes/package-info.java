/**
 * Trees: nodes, their roots, and the nodes for calls and loops. A node has one parent, which holds it in a
 * {@link dev.praline.nodes.Node.Child} or {@link dev.praline.nodes.Node.Children} field. In compiled code the tree is a
 * constant, so calls on children are inlined and the nodes vanish.
 */
@NullMarked
package dev.praline.nodes;

import org.jspecify.annotations.NullMarked;

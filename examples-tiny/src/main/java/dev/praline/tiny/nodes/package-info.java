/**
 * The interpreter: a node for each construct. The parser builds trees of them, and Praline derives compiled code from
 * their execute methods, so each construct's meaning is written once.
 */
@NullMarked
package dev.praline.tiny.nodes;

import org.jspecify.annotations.NullMarked;

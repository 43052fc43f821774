/**
 * The nodes that are particular to this language. The parser builds trees of them and of Praline's standard nodes, and
 * Praline derives compiled code from their execute methods, so each construct's meaning is written once.
 */
@NullMarked
package dev.praline.tiny.nodes;

import org.jspecify.annotations.NullMarked;

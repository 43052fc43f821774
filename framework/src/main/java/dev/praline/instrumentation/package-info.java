/**
 * Lets tools watch guest code. Tagged nodes and a tool's filter come in; events from the nodes that match go out. A node
 * has a wrapper exactly while some tool wants its events, and trees change only under their locks.
 */
@NullMarked
package dev.praline.instrumentation;

import org.jspecify.annotations.NullMarked;

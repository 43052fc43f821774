/**
 * What lies between a context and its languages. Streams, options and language instances come in; a session for each
 * language that is used goes out. A language instance belongs to one context, and is started at most once.
 */
@NullMarked
package dev.praline.internal.embed;

import org.jspecify.annotations.NullMarked;

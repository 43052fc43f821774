/**
 * The border between one Praline language and the rest of a Graal context. Values, exceptions and sources cross it
 * <em>outward</em>, to Truffle, and <em>inward</em>, to Praline. Boxes and strings cross as they are. Anything else is
 * wrapped, and unwrapped when it comes back, so neither side ever holds an object of the other. Nothing here is API.
 */
@NullMarked
package dev.praline.polyglot.values;

import org.jspecify.annotations.NullMarked;

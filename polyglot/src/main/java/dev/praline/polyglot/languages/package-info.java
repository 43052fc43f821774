/**
 * Presents each installed Praline language to Truffle as one of its own. Truffle's requests to start, parse and close
 * come in, and go out to a Praline context that holds just that language. Whatever the language wants from outside is
 * asked of Truffle, so the Graal context's permissions are the only ones. Nothing here is API.
 */
@NullMarked
package dev.praline.polyglot.languages;

import org.jspecify.annotations.NullMarked;

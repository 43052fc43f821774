/**
 * Tests a language's operators and statements on every combination of its values. A {@link
 * dev.praline.tck.snippets.LanguageProvider} comes in, and JUnit tests go out. What a snippet does with some values must
 * depend neither on the tier nor on the values that it met before.
 */
@NullMarked
package dev.praline.tck.snippets;

import org.jspecify.annotations.NullMarked;

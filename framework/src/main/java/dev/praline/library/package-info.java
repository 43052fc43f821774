/**
 * Libraries: nodes that send messages to values of any class. A class exports its answers with annotations, and a site
 * caches the exports of the classes that it meets. Cached and uncached libraries give the same answers.
 */
@NullMarked
package dev.praline.library;

import org.jspecify.annotations.NullMarked;

/**
 * Self-contained HTML pages. Markup and values come in, and one file's text goes out. A value never becomes markup, and
 * a page loads nothing and runs no script but its own.
 */
@NullMarked
package dev.praline.tools.page;

import org.jspecify.annotations.NullMarked;

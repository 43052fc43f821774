/** How frames are stored. The fields are public so that generated classes reach them without method handles. */
@NullMarked
package dev.praline.internal.frame;

import org.jspecify.annotations.NullMarked;

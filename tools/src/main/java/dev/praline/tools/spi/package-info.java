/**
 * What the launcher and its tools share. A tool gets its options and the context, and leaves a report. Whatever would
 * keep it from working is refused before the program runs, and once started it is finished however the program ends.
 */
@NullMarked
package dev.praline.tools.spi;

import org.jspecify.annotations.NullMarked;

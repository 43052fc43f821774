/**
 * Guest source text and positions in it. Text or a UTF-8 file comes in, and sections that know their line and column go
 * out. Sources and sections are immutable. Indexes count UTF-16 units from 0; lines and columns count from 1.
 */
@NullMarked
package dev.praline.source;

import org.jspecify.annotations.NullMarked;

/** What a node class means, as immutable records. Readers build it, validation checks it and emission writes it out. */
@NullMarked
package dev.praline.processor.model;

import org.jspecify.annotations.NullMarked;

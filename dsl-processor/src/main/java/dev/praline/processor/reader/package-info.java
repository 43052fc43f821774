/**
 * Reads annotated classes into the model. A class that cannot be understood gives mistakes and no model; rules between
 * the parts of a model are left to validation.
 */
@NullMarked
package dev.praline.processor.reader;

import org.jspecify.annotations.NullMarked;

package dev.praline.object;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Gives a subclass of {@link DynamicObject} larger variants, so that each object can be as large as its properties need.
 * For a class {@code Instance}, the processor writes {@code InstanceSizes}, whose {@code allocator(Shape)} makes an
 * {@link Allocator}.
 *
 * <p>The class is top-level and not final, and has a constructor that takes just the shape.
 */
@Target(ElementType.TYPE)
public @interface GenerateSizes {}

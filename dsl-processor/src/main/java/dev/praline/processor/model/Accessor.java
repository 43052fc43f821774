package dev.praline.processor.model;

import javax.lang.model.element.ExecutableElement;

/** An abstract method that the generated class implements by reading or writing a child or field. */
public record Accessor(ExecutableElement method, String target, boolean isSetter) {}

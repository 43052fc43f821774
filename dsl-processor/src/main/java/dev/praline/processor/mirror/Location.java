package dev.praline.processor.mirror;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** The place in the user's source that an error points at. */
public record Location(
        Element element,
        @Nullable AnnotationMirror annotation,
        @Nullable AnnotationValue value) {
    public static Location of(Element element) {
        return new Location(element, null, null);
    }

    public Mistake mistake(String message) {
        return new Mistake(this, message, false);
    }

    /** A mistake that goes away if another processor generates the missing type. */
    public Mistake missingType(String message) {
        return new Mistake(this, message, true);
    }
}

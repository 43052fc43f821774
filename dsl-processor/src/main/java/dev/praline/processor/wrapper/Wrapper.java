package dev.praline.processor.wrapper;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * The wrapper to generate for a node class.
 *
 * @param copies whether the superclass's constructor takes the delegate
 * @param reported the methods that fire events
 * @param forwarded the methods that only pass the call on
 */
record Wrapper(
        TypeElement node,
        boolean copies,
        List<ExecutableElement> reported,
        List<ExecutableElement> forwarded,
        Optional<ExecutableElement> converter) {}

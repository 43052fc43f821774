package dev.praline.instrumentation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates {@code XWrapper} for the {@link InstrumentableNode} {@code X}: a subclass with the constructor
 * {@code (X delegate, ProbeNode probe)}. It reports each call of a method whose name starts with {@code execute} or is
 * {@code run}, and passes the other abstract methods on.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface GenerateWrapper {
    /** Marks a method, from {@code Object} to {@code Object}, that turns a result into what tools see. */
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.METHOD)
    @interface OutgoingConverter {}
}

package dev.praline.instrumentation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Documents the tags of a language. It has no effect: tools ask {@link InstrumentableNode#hasTag}. */
@Retention(RetentionPolicy.CLASS)
@java.lang.annotation.Target(ElementType.TYPE)
public @interface ProvidedTags {
    Class<? extends Tag>[] value();
}

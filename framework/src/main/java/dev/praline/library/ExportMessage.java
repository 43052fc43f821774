package dev.praline.library;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Answers a message. A method takes the message's parameters, without the receiver unless it is static, and then any
 * cached or bound ones. A static nested class holds specializations, which take the receiver first.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
@Repeatable(ExportMessage.Repeat.class)
public @interface ExportMessage {
    /** The message. By default it has the name of the method, or of the class with a small first letter. */
    String name() default "";

    /** The library that has the message. */
    Class<? extends Library> library() default Library.class;

    /** How many classes the method's {@link CachedLibrary} parameters cache. The default is 3. */
    String limit() default "";

    /** Lets one member answer several messages. */
    @Retention(RetentionPolicy.CLASS)
    @Target({ElementType.METHOD, ElementType.TYPE})
    @interface Repeat {
        ExportMessage[] value();
    }

    /** Marks a member that has the name of a message and is not meant to answer it. */
    @Retention(RetentionPolicy.CLASS)
    @Target({ElementType.METHOD, ElementType.TYPE})
    @interface Ignore {}
}

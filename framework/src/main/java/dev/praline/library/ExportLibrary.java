package dev.praline.library;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says that a class answers a library's messages, with its {@link ExportMessage} members and those that it inherits. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ExportLibrary {
    /** The library, which is {@code InteropLibrary}. */
    Class<? extends Library> value();
}

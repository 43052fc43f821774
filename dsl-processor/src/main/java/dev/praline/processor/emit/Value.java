package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** Java code for a value, and its static type. */
record Value(CodeBlock code, TypeMirror type) {
    static Value of(TypeMirror type, String format, Object... arguments) {
        return new Value(CodeBlock.of(format, arguments), type);
    }

    static CodeBlock commas(Stream<CodeBlock> parts) {
        return parts.collect(CodeBlock.joining(", "));
    }
}

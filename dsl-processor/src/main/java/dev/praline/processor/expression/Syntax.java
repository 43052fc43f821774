package dev.praline.processor.expression;

import java.util.List;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** An expression as written, before its names mean anything. */
sealed interface Syntax {
    record Literal(String text, TypeKind kind) implements Syntax {}

    record Name(@Nullable Syntax qualifier, String name) implements Syntax {}

    record Call(@Nullable Syntax qualifier, String name, List<Syntax> arguments) implements Syntax {}

    record Operation(String symbol, List<Syntax> operands) implements Syntax {}
}

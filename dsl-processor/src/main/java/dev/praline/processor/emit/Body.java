package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.praline.processor.mirror.Api;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/** A method body under construction. Conditions that follow each other share one {@code if}. */
final class Body {
    private final CodeBlock.Builder code = CodeBlock.builder();
    private final Deque<Names> scopes = new ArrayDeque<>();
    private final List<CodeBlock> conditions = new ArrayList<>();
    private boolean reachable = true;

    Body(Names reserved) {
        scopes.push(reserved.copy());
    }

    /** Makes all that follows, up to {@link #closeTo}, depend on the condition. */
    void require(CodeBlock condition) {
        conditions.add(condition);
    }

    void require(String format, Object... arguments) {
        require(CodeBlock.of(format, arguments));
    }

    /** A name that is free in the current block. */
    String local(String wanted) {
        flush();
        return scopes.element().fresh(wanted);
    }

    Value declare(TypeMirror type, String wanted, CodeBlock initializer) {
        String name = local(wanted);
        statement("$T $L = $L", type, name, initializer);
        return Value.of(type, "$L", name);
    }

    void statement(String format, Object... arguments) {
        flush();
        code.add(format, arguments).add(";\n");
    }

    /** Adds a return or a throw. */
    void exit(String format, Object... arguments) {
        statement(format, arguments);
        reachable = false;
    }

    void deoptimize() {
        statement("$T.transferToInterpreterAndInvalidate()", Api.DIRECTIVES);
    }

    void open(String format, Object... arguments) {
        flush();
        code.beginControlFlow(format, arguments);
        scopes.push(scopes.element().copy());
    }

    /** Ends a block and begins the {@code catch} or {@code finally} that belongs to it. */
    void next(String format, Object... arguments) {
        code.nextControlFlow(format, arguments);
        scopes.pop();
        scopes.push(scopes.element().copy());
    }

    /** Begins a catch block, and returns the name of its exception. */
    String catching(CodeBlock exceptions) {
        Names outer = scopes.stream().skip(1).findFirst().orElseThrow();
        String name = outer.copy().fresh("e");
        next("catch ($L $L)", exceptions, name);
        scopes.element().fresh(name);
        return name;
    }

    /** Ends a block that control can get past. */
    void close() {
        code.endControlFlow();
        scopes.pop();
        reachable = true;
    }

    /** Ends a {@code try} in which every branch exits. */
    void closeExiting() {
        close();
        reachable = false;
    }

    int depth() {
        flush();
        return scopes.size();
    }

    void closeTo(int depth) {
        while (depth() > depth) {
            close();
        }
    }

    /** Adds a statement that runs only under a condition. */
    void when(CodeBlock condition, Runnable statements) {
        open("if ($L)", condition);
        statements.run();
        close();
    }

    boolean isReachable() {
        return reachable;
    }

    CodeBlock build() {
        return code.build();
    }

    private void flush() {
        if (!conditions.isEmpty()) {
            CodeBlock all = CodeBlock.join(conditions, " && ");
            conditions.clear();
            open("if ($L)", all);
        }
    }
}

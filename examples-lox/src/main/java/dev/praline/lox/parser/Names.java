package dev.praline.lox.parser;

import dev.praline.lox.nodes.SuperNode;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.standard.ConstantNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.Globals;
import dev.praline.nodes.standard.LocalScopes;
import dev.praline.nodes.standard.LocalScopes.Variable;
import org.jspecify.annotations.Nullable;

/** What names mean at the parser's place. {@code this} and {@code super} are variables that closures can capture. */
final class Names {
    static final String THIS = "this";
    static final String SUPER = "super";

    enum Body {
        SCRIPT,
        FUNCTION,
        METHOD,
        INITIALIZER
    }

    LocalScopes scopes = new LocalScopes(null);
    Body body = Body.SCRIPT;

    /** Whether the innermost class has a superclass. */
    boolean inSubclass;

    /** The local whose initializer is being parsed. */
    @Nullable
    Variable unready;

    private final Globals globals;
    private final Tokens tokens;

    Names(Globals globals, Tokens tokens) {
        this.globals = globals;
        this.tokens = tokens;
    }

    /** Returns null for a global. */
    @Nullable
    Variable declare(Token name) {
        if (scopes.isOutermost()) {
            return null;
        }
        if (scopes.innermostBlockHas(name.text())) {
            tokens.errors.naming(name, "Already a variable with this name in this scope.");
        }
        return scopes.declare(name.text());
    }

    ExpressionNode define(Token name, @Nullable Variable declared, ExpressionNode value) {
        return declared == null ? globals.define(name.text(), value) : scopes.initialize(declared, value);
    }

    ExpressionNode read(Token name) {
        Variable local = scopes.find(name.text());
        if (local != null && local == unready && !tokens.peek().is("=")) {
            tokens.errors.naming(name, "Can't read local variable in its own initializer.");
        }
        return local == null ? tokens.at(name, globals.read(name.text())) : scopes.read(local);
    }

    ExpressionNode write(Token name, ExpressionNode value) {
        Variable local = scopes.find(name.text());
        return local == null ? tokens.at(name, globals.write(name.text(), value)) : scopes.write(local, value);
    }

    ExpressionNode readThis(Token keyword) {
        if (scopes.find(THIS) == null) {
            tokens.errors.naming(keyword, "Can't use '" + keyword.text() + "' outside of a class.");
        }
        return readHidden(THIS);
    }

    ExpressionNode readSuper(Token keyword, Token method) {
        if (!inSubclass && scopes.find(THIS) != null) {
            tokens.errors.naming(keyword, "Can't use 'super' in a class with no superclass.");
        }
        return tokens.at(method, new SuperNode(readHidden(SUPER), readThis(keyword), method.text()));
    }

    /** The variable is missing only in a program with an error, which never runs. */
    ExpressionNode readHidden(String name) {
        Variable variable = scopes.find(name);
        return variable == null ? ConstantNode.of(Values.NIL) : scopes.read(variable);
    }
}

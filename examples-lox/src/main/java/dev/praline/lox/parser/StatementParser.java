package dev.praline.lox.parser;

import dev.praline.lox.nodes.PrintNode;
import dev.praline.lox.runtime.LoxContext;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.standard.BlockNode;
import dev.praline.nodes.standard.ConditionNode;
import dev.praline.nodes.standard.ConstantNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.IfNode;
import dev.praline.nodes.standard.ReturnNode;
import dev.praline.nodes.standard.StatementNode;
import dev.praline.nodes.standard.TruthyNode;
import dev.praline.nodes.standard.WhileNode;
import java.util.ArrayList;
import java.util.List;

/** Parses the statements that declare nothing. */
final class StatementParser {
    private final LoxContext context;
    private final Tokens tokens;
    private final Names names;
    private final ExpressionParser expressions;
    private final Parser declarations;

    StatementParser(LoxContext context, Tokens tokens, Names names, ExpressionParser expressions, Parser declarations) {
        this.context = context;
        this.tokens = tokens;
        this.names = names;
        this.expressions = expressions;
        this.declarations = declarations;
    }

    StatementNode statement() {
        Token first = tokens.peek();
        if (tokens.accept("if")) {
            ConditionNode condition = condition("if", "if condition");
            return new IfNode(condition, nested(), tokens.accept("else") ? nested() : null);
        } else if (tokens.accept("while")) {
            return tokens.at(first, new WhileNode(condition("while", "condition"), nested()));
        } else if (tokens.accept("for")) {
            return forStatement(first);
        } else if (tokens.accept("return")) {
            return returnStatement(first);
        } else if (tokens.accept("print")) {
            return tokens.at(first, new PrintNode(context, expressionBefore(";", "after value")));
        } else if (tokens.accept("{")) {
            names.scopes.openBlock();
            List<StatementNode> body = restOfBlock();
            return names.scopes.closeBlock(body.size() == 1 ? body.get(0) : new BlockNode(body));
        }
        return expressionBefore(";", "after expression");
    }

    List<StatementNode> restOfBlock() {
        List<StatementNode> body = new ArrayList<>();
        while (!tokens.peek().is("}") && !tokens.atEnd()) {
            body.add(tokens.statement(tokens.peek(), declarations.declaration()));
        }
        tokens.expect("}", "after block");
        return body;
    }

    private StatementNode nested() {
        tokens.descend();
        StatementNode statement = tokens.statement(tokens.peek(), statement());
        tokens.depth--;
        return statement;
    }

    private ConditionNode condition(String keyword, String description) {
        tokens.expect("(", "after '" + keyword + "'");
        return new TruthyNode(expressionBefore(")", "after " + description), Values.NIL);
    }

    private StatementNode forStatement(Token keyword) {
        tokens.expect("(", "after 'for'");
        names.scopes.openBlock();
        List<StatementNode> steps = new ArrayList<>();
        if (!tokens.accept(";")) {
            Token first = tokens.peek();
            StatementNode start = tokens.accept("var")
                    ? declarations.variableDeclaration()
                    : expressionBefore(";", "after expression");
            steps.add(tokens.statement(first, start));
        }
        ExpressionNode condition =
                tokens.accept(";") ? ConstantNode.of(true) : expressionBefore(";", "after loop condition");
        ExpressionNode increment =
                tokens.accept(")") ? null : tokens.statement(tokens.peek(), expressionBefore(")", "after for clauses"));
        StatementNode body = increment == null ? nested() : new BlockNode(List.of(nested(), increment));
        steps.add(tokens.at(keyword, new WhileNode(new TruthyNode(condition, Values.NIL), body)));
        return names.scopes.closeBlock(new BlockNode(steps));
    }

    private StatementNode returnStatement(Token keyword) {
        boolean inInitializer = names.body == Names.Body.INITIALIZER;
        if (names.body == Names.Body.SCRIPT) {
            tokens.errors.naming(keyword, "Can't return from top-level code.");
        }
        if (tokens.accept(";")) {
            return new ReturnNode(inInitializer ? names.readHidden(Names.THIS) : ConstantNode.of(Values.NIL));
        }
        if (inInitializer) {
            tokens.errors.naming(keyword, "Can't return a value from an initializer.");
        }
        return new ReturnNode(expressionBefore(";", "after return value"));
    }

    private ExpressionNode expressionBefore(String symbol, String where) {
        ExpressionNode expression = expressions.expression();
        tokens.expect(symbol, where);
        return expression;
    }
}

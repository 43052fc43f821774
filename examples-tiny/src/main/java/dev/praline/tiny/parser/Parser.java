package dev.praline.tiny.parser;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.source.Source;
import dev.praline.tiny.nodes.AddNodeGen;
import dev.praline.tiny.nodes.BlockNode;
import dev.praline.tiny.nodes.CallNodeGen;
import dev.praline.tiny.nodes.ConstantNode;
import dev.praline.tiny.nodes.EqualNodeGen;
import dev.praline.tiny.nodes.ExpressionNode;
import dev.praline.tiny.nodes.FunctionRoot;
import dev.praline.tiny.nodes.IfNode;
import dev.praline.tiny.nodes.LessThanNodeGen;
import dev.praline.tiny.nodes.MultiplyNodeGen;
import dev.praline.tiny.nodes.PrintNodeGen;
import dev.praline.tiny.nodes.ReadArgumentNode;
import dev.praline.tiny.nodes.ReadVariableNodeGen;
import dev.praline.tiny.nodes.SubtractNodeGen;
import dev.praline.tiny.nodes.WhileNode;
import dev.praline.tiny.nodes.WriteVariableNodeGen;
import dev.praline.tiny.parser.Tokens.Kind;
import dev.praline.tiny.parser.Tokens.Token;
import dev.praline.tiny.runtime.GuestContext;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/**
 * Builds trees by recursive descent.
 *
 * <pre>
 * program    = (function | statement)*
 * function   = "fn" name "(" names ")" block
 * block      = "{" statement* "}"
 * statement  = "while" expression block | "if" expression block ["else" block]
 *            | "print" expression ";" | name "=" expression ";" | expression ";"
 * expression = operand (operator operand)*
 * operand    = number | name | name "(" expressions ")" | "(" expression ")"
 * </pre>
 */
public final class Parser {
    private record Operator(int precedence, BinaryOperator<ExpressionNode> factory) {}

    private static final Map<String, Operator> OPERATORS = Map.of(
            "==", new Operator(1, EqualNodeGen::create),
            "<", new Operator(1, LessThanNodeGen::create),
            "+", new Operator(2, AddNodeGen::create),
            "-", new Operator(2, SubtractNodeGen::create),
            "*", new Operator(3, MultiplyNodeGen::create));

    private final Language<?> language;
    private final GuestContext context;
    private final Tokens tokens;
    private final Map<String, CallTarget> functions = new HashMap<>();

    private Parser(Language<?> language, GuestContext context, Source source) {
        this.language = language;
        this.context = context;
        this.tokens = new Tokens(source);
    }

    /** Gives the source's functions to the context, and returns what runs its statements. */
    public static CallTarget parse(Language<?> language, GuestContext context, Source source) {
        return new Parser(language, context, source).program();
    }

    private CallTarget program() {
        Token first = tokens.peek();
        Variables variables = new Variables();
        List<ExpressionNode> statements = new ArrayList<>();
        while (tokens.peek().kind() != Kind.END) {
            if (tokens.accept("fn")) {
                function();
            } else {
                statements.add(statement(variables));
            }
        }
        context.export(functions);
        ExpressionNode body = new BlockNode(statements);
        return new FunctionRoot(language, variables.descriptor(), first.section(), "top level", 0, body)
                .getCallTarget();
    }

    private void function() {
        Token name = tokens.expectName();
        if (functions.containsKey(name.text())) {
            throw name.error("There is already a function " + name.text());
        }
        Variables variables = new Variables();
        List<Token> parameters = parenthesizedList(tokens::expectName);
        List<ExpressionNode> statements = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            int slot = variables.declareParameter(parameters.get(i));
            statements.add(WriteVariableNodeGen.create(slot, new ReadArgumentNode(i)));
        }
        statements.add(block(variables));
        ExpressionNode body = new BlockNode(statements);
        FunctionRoot root = new FunctionRoot(
                language, variables.descriptor(), name.section(), name.text(), parameters.size(), body);
        functions.put(name.text(), root.getCallTarget());
    }

    private ExpressionNode block(Variables variables) {
        tokens.expect("{");
        List<ExpressionNode> statements = new ArrayList<>();
        while (!tokens.accept("}")) {
            statements.add(statement(variables));
        }
        return new BlockNode(statements);
    }

    private ExpressionNode statement(Variables variables) {
        if (tokens.accept("while")) {
            return new WhileNode(expression(variables), block(variables));
        } else if (tokens.accept("if")) {
            ExpressionNode condition = expression(variables);
            ExpressionNode then = block(variables);
            return new IfNode(condition, then, tokens.accept("else") ? block(variables) : new BlockNode(List.of()));
        }
        ExpressionNode statement = simpleStatement(variables);
        tokens.expect(";");
        return statement;
    }

    private ExpressionNode simpleStatement(Variables variables) {
        if (tokens.accept("print")) {
            return PrintNodeGen.create(context, expression(variables));
        } else if (tokens.peekSecond().text().equals("=")) {
            Token name = tokens.expectName();
            tokens.expect("=");
            ExpressionNode value = expression(variables);
            return WriteVariableNodeGen.create(variables.declare(name), value);
        }
        return expression(variables);
    }

    private ExpressionNode expression(Variables variables) {
        return operatorsAbove(0, variables);
    }

    private ExpressionNode operatorsAbove(int precedence, Variables variables) {
        ExpressionNode left = operand(variables);
        while (true) {
            Operator operator = OPERATORS.get(tokens.peek().text());
            if (operator == null || operator.precedence() <= precedence) {
                return left;
            }
            Token symbol = tokens.next();
            ExpressionNode right = operatorsAbove(operator.precedence(), variables);
            left = operator.factory().apply(left, right).at(symbol.section());
        }
    }

    private ExpressionNode operand(Variables variables) {
        if (tokens.accept("(")) {
            ExpressionNode inner = expression(variables);
            tokens.expect(")");
            return inner;
        } else if (tokens.peek().kind() == Kind.NUMBER) {
            Token digits = tokens.next();
            BigInteger number = new BigInteger(digits.text());
            return new ConstantNode(number.bitLength() < Long.SIZE ? number.longValue() : number).at(digits.section());
        } else if (tokens.peek().kind() != Kind.NAME) {
            throw tokens.expected("an expression");
        }
        Token name = tokens.next();
        if (tokens.peek().text().equals("(")) {
            List<ExpressionNode> arguments = parenthesizedList(() -> expression(variables));
            return CallNodeGen.create(functions, name.text(), arguments).at(name.section());
        }
        return ReadVariableNodeGen.create(variables.find(name)).at(name.section());
    }

    private <T> List<T> parenthesizedList(Supplier<T> element) {
        tokens.expect("(");
        List<T> elements = new ArrayList<>();
        while (!tokens.accept(")")) {
            if (!elements.isEmpty()) {
                tokens.expect(",");
            }
            elements.add(element.get());
        }
        return elements;
    }
}

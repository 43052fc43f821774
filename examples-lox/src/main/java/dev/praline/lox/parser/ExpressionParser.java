package dev.praline.lox.parser;

import dev.praline.lox.nodes.CallNode;
import dev.praline.lox.nodes.GetPropertyNode;
import dev.praline.lox.nodes.OperatorsFactory;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.standard.ConstantNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.NotNode;
import dev.praline.nodes.standard.ShortCircuitNode;
import dev.praline.nodes.standard.TruthyNode;
import dev.praline.strings.GuestString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Parses expressions, by precedence climbing. */
final class ExpressionParser {
    static final int MAX_ARGUMENTS = 255;

    private final Tokens tokens;
    private final Names names;
    private final Map<GuestString, GuestString> strings = new HashMap<>();

    ExpressionParser(Tokens tokens, Names names) {
        this.tokens = tokens;
        this.names = names;
    }

    /** An expression that is the whole source. */
    ExpressionNode alone() {
        try {
            ExpressionNode expression = expression();
            if (!tokens.atEnd()) {
                throw tokens.fail("Expect end of expression.");
            } else if (!tokens.errors.any()) {
                return expression;
            }
        } catch (Tokens.Abandon e) {
            // The error has been noted.
        }
        throw tokens.errors.toException();
    }

    ExpressionNode expression() {
        int depth = tokens.depth;
        Token first = tokens.peek();
        ExpressionNode left = binary(1);
        Token last = tokens.previous();
        if (tokens.accept("=")) {
            Token equals = tokens.previous();
            tokens.descend();
            ExpressionNode value = expression();
            if (last.kind() == Token.Kind.NAME && last.start() == first.start()) {
                left = names.write(last, value);
            } else if (last.kind() == Token.Kind.NAME && left instanceof GetPropertyNode property) {
                left = tokens.at(last, property.assign(value));
            } else {
                tokens.errors.syntax(equals, "Invalid assignment target.");
            }
        }
        tokens.depth = depth;
        return left;
    }

    private ExpressionNode binary(int lowestPrecedence) {
        int depth = tokens.depth;
        ExpressionNode left = unary();
        for (tokens.depth = depth; precedenceOf(tokens.peek()) >= lowestPrecedence; ) {
            Token operator = tokens.next();
            tokens.descend();
            left = tokens.at(operator, combine(operator.text(), left, binary(precedenceOf(operator) + 1)));
        }
        tokens.depth = depth;
        return left;
    }

    private static int precedenceOf(Token token) {
        return switch (token.text()) {
            case "or" -> 1;
            case "and" -> 2;
            case "==", "!=" -> 3;
            case "<", "<=", ">", ">=" -> 4;
            case "+", "-" -> 5;
            case "*", "/" -> 6;
            default -> 0;
        };
    }

    private static ExpressionNode combine(String operator, ExpressionNode left, ExpressionNode right) {
        return switch (operator) {
            case "or", "and" -> new ShortCircuitNode(operator.equals("or"), left, right, Values.NIL);
            case "==" -> OperatorsFactory.EqualNodeGen.create(left, right);
            case "!=" -> new NotNode(new TruthyNode(OperatorsFactory.EqualNodeGen.create(left, right), Values.NIL));
            case "+" -> OperatorsFactory.AddNodeGen.create(left, right);
            case "-", "*", "/" -> OperatorsFactory.ArithmeticNodeGen.create(operator.charAt(0), left, right);
            default ->
                OperatorsFactory.CompareNodeGen.create(operator.startsWith("<"), operator.endsWith("="), left, right);
        };
    }

    private ExpressionNode unary() {
        tokens.descend();
        Token first = tokens.peek();
        if (tokens.accept("!")) {
            return new NotNode(new TruthyNode(unary(), Values.NIL));
        } else if (tokens.accept("-")) {
            return tokens.at(first, OperatorsFactory.NegateNodeGen.create(unary()));
        }
        for (ExpressionNode node = primary(); ; tokens.descend()) {
            if (tokens.accept("(")) {
                node = call(node);
            } else if (tokens.accept(".")) {
                Token name = tokens.expectName("property name after '.'");
                node = tokens.at(name, new GetPropertyNode(node, name.text()));
            } else {
                return node;
            }
        }
    }

    private ExpressionNode call(ExpressionNode callee) {
        List<ExpressionNode> arguments = new ArrayList<>();
        if (!tokens.peek().is(")")) {
            do {
                if (arguments.size() >= MAX_ARGUMENTS) {
                    tokens.errors.syntax(tokens.peek(), "Can't have more than " + MAX_ARGUMENTS + " arguments.");
                }
                arguments.add(expression());
            } while (tokens.accept(","));
        }
        return tokens.at(tokens.expect(")", "after arguments"), new CallNode(callee, arguments));
    }

    private ExpressionNode primary() {
        Token token = tokens.peek();
        if (token.kind() == Token.Kind.NAME) {
            return names.read(tokens.next());
        } else if (token.kind() == Token.Kind.NUMBER) {
            return ConstantNode.of(Double.valueOf(tokens.next().text()));
        } else if (token.kind() == Token.Kind.STRING) {
            return ConstantNode.of(string(tokens.next().text()));
        } else if (tokens.accept("true") || tokens.accept("false")) {
            return ConstantNode.of(token.is("true"));
        } else if (tokens.accept("nil")) {
            return ConstantNode.of(Values.NIL);
        } else if (tokens.accept(Names.THIS)) {
            return names.readThis(token);
        } else if (tokens.accept(Names.SUPER)) {
            tokens.expect(".", "after 'super'");
            return names.readSuper(token, tokens.expectName("superclass method name"));
        } else if (tokens.accept("(")) {
            ExpressionNode inner = expression();
            tokens.expect(")", "after expression");
            return inner;
        }
        throw tokens.fail("Expect expression.");
    }

    /** Equal literals share one string, so that comparing them is quick. */
    private GuestString string(String quoted) {
        GuestString string = GuestString.fromJavaString(
                quoted.substring(1, quoted.length() - 1).replace("\r\n", "\n"));
        return Objects.requireNonNullElse(strings.putIfAbsent(string, string), string);
    }
}

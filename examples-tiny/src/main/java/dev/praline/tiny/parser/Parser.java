package dev.praline.tiny.parser;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.nodes.standard.AssignmentNode;
import dev.praline.nodes.standard.BlockNode;
import dev.praline.nodes.standard.ConstantNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.FunctionRoot;
import dev.praline.nodes.standard.IfNode;
import dev.praline.nodes.standard.LocalScopes;
import dev.praline.nodes.standard.LocalScopes.Variable;
import dev.praline.nodes.standard.ReadArgumentNode;
import dev.praline.nodes.standard.ReturnNode;
import dev.praline.nodes.standard.StatementNode;
import dev.praline.nodes.standard.WhileNode;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import dev.praline.tiny.nodes.AddNodeGen;
import dev.praline.tiny.nodes.CallNode;
import dev.praline.tiny.nodes.EqualNodeGen;
import dev.praline.tiny.nodes.LessThanNodeGen;
import dev.praline.tiny.nodes.MultiplyNodeGen;
import dev.praline.tiny.nodes.PrintNode;
import dev.praline.tiny.nodes.SubtractNodeGen;
import dev.praline.tiny.nodes.TruthNode;
import dev.praline.tiny.parser.Tokens.Kind;
import dev.praline.tiny.parser.Tokens.Token;
import dev.praline.tiny.runtime.GuestContext;
import dev.praline.tiny.runtime.GuestFunction;
import dev.praline.tiny.runtime.Nothing;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds trees by recursive descent.
 *
 * <pre>
 * program    = (function | statement)*
 * function   = "fn" name "(" names ")" block
 * block      = "{" statement* "}"
 * statement  = "while" expression block | "if" expression block ["else" block]
 *            | "return" expression ";" | "print" expression ";" | name "=" expression ";" | expression ";"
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
    private final Map<String, StatementNode> definitions = new LinkedHashMap<>();
    private final Set<String> kept = new HashSet<>();

    /** The scopes of the top level, if the source was typed at a prompt. */
    private @Nullable LocalScopes prompt;

    private Parser(Language<?> language, GuestContext context, Source source) {
        this.language = language;
        this.context = context;
        this.tokens = new Tokens(source);
    }

    /** Returns what defines the source's functions and then runs its statements. */
    public static CallTarget parse(Language<?> language, GuestContext context, Source source) {
        return new Parser(language, context, source).program();
    }

    /** Parses an expression that uses the variables of a running function. */
    public static ExpressionNode parseExpression(
            Language<?> language, GuestContext context, Language.InlineParsingRequest request) {
        Parser parser = new Parser(language, context, request.getSource());
        ExpressionNode expression = parser.expression(LocalScopes.at(request));
        if (parser.tokens.peek().kind() != Kind.END) {
            throw parser.tokens.expected("the end of the expression");
        }
        return expression;
    }

    private CallTarget program() {
        Token first = tokens.peek();
        LocalScopes scopes = new LocalScopes(null);
        prompt = tokens.isInteractive() ? scopes : null;
        List<StatementNode> body = new ArrayList<>();
        while (tokens.peek().kind() != Kind.END) {
            if (tokens.accept("fn")) {
                function();
            } else {
                body.add(statement(scopes));
            }
        }
        returnFinalExpression(body);
        body.add(0, new BlockNode(List.copyOf(definitions.values())));
        return target("top level", first, scopes, body);
    }

    /** A source that ends in an expression gives its value to whoever evaluates it. */
    private static void returnFinalExpression(List<StatementNode> body) {
        int last = body.size() - 1;
        if (last >= 0
                && body.get(last) instanceof ExpressionNode value
                && !(value instanceof AssignmentNode)
                && value.getSourceSection() != null) {
            body.set(last, at(value.getSourceSection(), new ReturnNode(value)));
        }
    }

    private void function() {
        Token name = tokens.expectName();
        if (definitions.containsKey(name.text())) {
            throw name.error("There is already a function " + name.text());
        }
        LocalScopes scopes = new LocalScopes(null);
        List<StatementNode> body = new ArrayList<>();
        List<Token> parameters = parenthesizedList(tokens::expectName);
        for (int i = 0; i < parameters.size(); i++) {
            Token parameter = parameters.get(i);
            if (scopes.innermostBlockHas(parameter.text())) {
                throw parameter.error("There is already a parameter " + parameter.text());
            }
            body.add(scopes.initialize(scopes.declare(parameter.text()), new ReadArgumentNode(i, Nothing.VALUE)));
        }
        body.addAll(statements(scopes));
        CallTarget target = target(name.text(), name, scopes, body);
        GuestFunction function = new GuestFunction(name.text(), parameters.size(), target);
        definitions.put(name.text(), context.functions().define(name.text(), ConstantNode.of(function)));
    }

    private CallTarget target(String name, Token first, LocalScopes scopes, List<StatementNode> body) {
        FunctionRoot root = new FunctionRoot(
                language, scopes.frameDescriptor(), name, tokens.since(first), new BlockNode(body), Nothing.VALUE);
        scopes.finish(root);
        return root.getCallTarget();
    }

    private StatementNode block(LocalScopes scopes) {
        scopes.openBlock();
        return scopes.closeBlock(new BlockNode(statements(scopes)));
    }

    private List<StatementNode> statements(LocalScopes scopes) {
        tokens.expect("{");
        List<StatementNode> statements = new ArrayList<>();
        while (!tokens.accept("}")) {
            statements.add(statement(scopes));
        }
        return statements;
    }

    private StatementNode statement(LocalScopes scopes) {
        Token first = tokens.peek();
        StatementNode statement;
        if (tokens.accept("while")) {
            statement = new WhileNode(new TruthNode(expression(scopes)), block(scopes));
        } else if (tokens.accept("if")) {
            TruthNode condition = new TruthNode(expression(scopes));
            statement = new IfNode(condition, block(scopes), tokens.accept("else") ? block(scopes) : null);
        } else {
            statement = simpleStatement(scopes);
            tokens.expectEndOfStatement();
        }
        // An expression has its place already: that of its operator or name, where errors point.
        return statement.getSourceSection() == null ? at(tokens.since(first), statement) : statement;
    }

    private StatementNode simpleStatement(LocalScopes scopes) {
        if (tokens.accept("return")) {
            return new ReturnNode(expression(scopes));
        } else if (tokens.accept("print")) {
            return new PrintNode(context, expression(scopes));
        } else if (!tokens.peekSecond().text().equals("=")) {
            return expression(scopes);
        }
        String name = tokens.expectName().text();
        tokens.expect("=");
        ExpressionNode value = expression(scopes);
        // The first assignment declares a variable, for the rest of its block.
        Variable variable = scopes.find(name);
        if (variable != null) {
            return scopes.write(variable, value);
        } else if (isKept(name, scopes) || (scopes == prompt && scopes.isOutermost())) {
            kept.add(name);
            return context.functions().define(name, value);
        }
        return scopes.initialize(scopes.declare(name), value);
    }

    /** A prompt keeps its outermost variables beside the functions, so that they last to the next input. */
    private boolean isKept(String name, LocalScopes scopes) {
        if (scopes != prompt) {
            return false;
        }
        Object earlier = context.functions().get(name);
        return kept.contains(name) || (earlier != null && !(earlier instanceof GuestFunction));
    }

    private ExpressionNode expression(LocalScopes scopes) {
        return operatorsAbove(0, scopes);
    }

    private ExpressionNode operatorsAbove(int precedence, LocalScopes scopes) {
        ExpressionNode left = operand(scopes);
        while (true) {
            Operator operator = OPERATORS.get(tokens.peek().text());
            if (operator == null || operator.precedence() <= precedence) {
                return left;
            }
            Token symbol = tokens.next();
            ExpressionNode right = operatorsAbove(operator.precedence(), scopes);
            left = at(symbol.section(), operator.factory().apply(left, right));
        }
    }

    private ExpressionNode operand(LocalScopes scopes) {
        if (tokens.accept("(")) {
            ExpressionNode inner = expression(scopes);
            tokens.expect(")");
            return inner;
        } else if (tokens.peek().kind() == Kind.NUMBER) {
            Token digits = tokens.next();
            BigInteger number = new BigInteger(digits.text());
            return at(digits.section(), ConstantNode.of(number.bitLength() < Long.SIZE ? number.longValue() : number));
        } else if (tokens.peek().kind() != Kind.NAME) {
            throw tokens.expected("an expression");
        }
        Token name = tokens.next();
        if (tokens.peek().text().equals("(")) {
            List<ExpressionNode> arguments = parenthesizedList(() -> expression(scopes));
            return at(name.section(), new CallNode(context.functions(), name.text(), arguments));
        }
        Variable variable = scopes.find(name.text());
        if (isKept(name.text(), scopes)) {
            return at(name.section(), context.functions().read(name.text()));
        } else if (variable == null) {
            throw name.error("There is no variable " + name.text());
        }
        return at(name.section(), scopes.read(variable));
    }

    private static <T extends StatementNode> T at(SourceSection section, T node) {
        node.setSourceSection(section);
        return node;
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

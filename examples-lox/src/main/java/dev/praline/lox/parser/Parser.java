package dev.praline.lox.parser;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.frame.FrameDescriptor;
import dev.praline.lox.nodes.ClassNode;
import dev.praline.lox.nodes.FunctionNode;
import dev.praline.lox.parser.Names.Body;
import dev.praline.lox.runtime.Code;
import dev.praline.lox.runtime.LoxClass;
import dev.praline.lox.runtime.LoxContext;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.RootNode;
import dev.praline.nodes.standard.BlockNode;
import dev.praline.nodes.standard.Captures;
import dev.praline.nodes.standard.ConstantNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.FunctionRoot;
import dev.praline.nodes.standard.InlineRoot;
import dev.praline.nodes.standard.LocalScopes;
import dev.praline.nodes.standard.LocalScopes.Variable;
import dev.praline.nodes.standard.ReadArgumentNode;
import dev.praline.nodes.standard.ReturnNode;
import dev.praline.nodes.standard.StatementNode;
import dev.praline.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses a program and its declarations. */
public final class Parser {
    private final LoxContext context;
    private final Tokens tokens;
    private final Names names;
    private final ExpressionParser expressions;
    private final StatementParser statements;

    private Parser(LoxContext context, Source source) {
        this.context = context;
        this.tokens = new Tokens(source);
        this.names = new Names(context, tokens);
        this.expressions = new ExpressionParser(tokens, names);
        this.statements = new StatementParser(context, tokens, names, expressions, this);
    }

    public static CallTarget parse(LoxContext context, Source source) {
        return new Parser(context, source).program();
    }

    public static RootNode parse(LoxContext context, Language.InlineParsingRequest request) {
        Parser parser = new Parser(context, request.getSource());
        parser.names.scopes = LocalScopes.at(request);
        parser.names.inSubclass = parser.names.scopes.find(Names.SUPER) != null;
        return InlineRoot.of(context.language(), parser.expressions.alone());
    }

    private CallTarget program() {
        Token first = tokens.peek();
        List<StatementNode> body = new ArrayList<>();
        while (!tokens.atEnd()) {
            body.add(tokens.statement(tokens.peek(), outermostDeclaration()));
        }
        if (tokens.errors.any()) {
            throw tokens.errors.toException();
        }
        FunctionRoot root = root("script", first, body);
        names.scopes.finish(root);
        return root.getCallTarget();
    }

    /** Input at a prompt that ends in an expression gives its value. */
    private StatementNode outermostDeclaration() {
        boolean evaluates = !tokens.startsStatement() && !tokens.peek().is("{");
        StatementNode statement = declaration();
        boolean shown = evaluates && tokens.atEnd() && tokens.source.isInteractive();
        return shown && statement instanceof ExpressionNode result ? new ReturnNode(result) : statement;
    }

    StatementNode declaration() {
        LocalScopes scopes = names.scopes;
        int depth = tokens.depth;
        try {
            tokens.descend();
            if (tokens.accept("class")) {
                return classDeclaration();
            } else if (tokens.accept("fun")) {
                Token name = tokens.expectName("function name");
                return names.define(name, names.declare(name), function(name, Body.FUNCTION));
            }
            return tokens.accept("var") ? variableDeclaration() : statements.statement();
        } catch (Tokens.Abandon e) {
            names.scopes = scopes;
            tokens.skipToNextStatement();
            return new BlockNode(List.of());
        } finally {
            tokens.depth = depth;
        }
    }

    StatementNode variableDeclaration() {
        Token name = tokens.expectName("variable name");
        Variable variable = names.declare(name);
        names.unready = variable;
        ExpressionNode value = tokens.accept("=") ? expressions.expression() : ConstantNode.of(Values.NIL);
        names.unready = null;
        tokens.expect(";", "after variable declaration");
        return names.define(name, variable, value);
    }

    private StatementNode classDeclaration() {
        Token name = tokens.expectName("class name");
        Variable variable = names.declare(name);
        List<StatementNode> steps = new ArrayList<>();
        names.scopes.openBlock();
        Token parent = tokens.accept("<") ? tokens.expectName("superclass name") : null;
        if (parent != null) {
            if (parent.text().equals(name.text())) {
                tokens.errors.naming(parent, "A class can't inherit from itself.");
            }
            steps.add(names.scopes.initialize(names.scopes.declare(Names.SUPER), names.read(parent)));
        }
        boolean wasInSubclass = names.inSubclass;
        names.inSubclass = parent != null;
        ClassNode type = new ClassNode(name.text(), parent == null ? null : names.readHidden(Names.SUPER), methods());
        names.inSubclass = wasInSubclass;
        steps.add(names.define(name, variable, tokens.at(parent == null ? name : parent, type)));
        return names.scopes.closeBlock(new BlockNode(steps));
    }

    private Map<String, FunctionNode> methods() {
        tokens.expect("{", "before class body");
        Map<String, FunctionNode> methods = new LinkedHashMap<>();
        while (!tokens.peek().is("}") && !tokens.atEnd()) {
            Token name = tokens.expectName("method name");
            Body kind = name.text().equals(LoxClass.INITIALIZER) ? Body.INITIALIZER : Body.METHOD;
            methods.put(name.text(), function(name, kind));
        }
        tokens.expect("}", "after class body");
        return methods;
    }

    private FunctionNode function(Token name, Body kind) {
        LocalScopes outerScopes = names.scopes;
        Body outerBody = names.body;
        names.scopes = new LocalScopes(outerScopes);
        names.body = kind;

        String noun = kind == Body.FUNCTION ? "function" : "method";
        tokens.expect("(", "after " + noun + " name");
        List<StatementNode> body = parameters();
        int arity = body.size();
        if (kind != Body.FUNCTION) {
            body.add(names.scopes.initialize(names.scopes.declare(Names.THIS), argument(Code.RECEIVER)));
        }
        tokens.expect("{", "before " + noun + " body");
        body.addAll(statements.restOfBlock());
        if (kind == Body.INITIALIZER) {
            body.add(new ReturnNode(names.readHidden(Names.THIS)));
        }
        FunctionRoot root = root(name.text(), name, body);
        Captures captures = names.scopes.finish(root);

        names.scopes = outerScopes;
        names.body = outerBody;
        return new FunctionNode(new Code("<fn " + name.text() + ">", arity, root.getCallTarget()), captures);
    }

    /** Returns the statements that copy the arguments into their variables. */
    private List<StatementNode> parameters() {
        List<StatementNode> copies = new ArrayList<>();
        if (!tokens.peek().is(")")) {
            do {
                if (copies.size() >= ExpressionParser.MAX_ARGUMENTS) {
                    tokens.errors.syntax(
                            tokens.peek(), "Can't have more than " + ExpressionParser.MAX_ARGUMENTS + " parameters.");
                }
                Token name = tokens.expectName("parameter name");
                copies.add(names.define(name, names.declare(name), argument(Code.FIRST_ARGUMENT + copies.size())));
            } while (tokens.accept(","));
        }
        tokens.expect(")", "after parameters");
        return copies;
    }

    private static ExpressionNode argument(int index) {
        return new ReadArgumentNode(index, Values.NIL);
    }

    private FunctionRoot root(String name, Token start, List<StatementNode> body) {
        FrameDescriptor slots = names.scopes.frameDescriptor();
        return new FunctionRoot(
                        context.language(), slots, name, tokens.sectionOf(start), new BlockNode(body), Values.NIL)
                .allowCloning();
    }
}

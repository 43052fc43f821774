package dev.praline.sl.parser;

import dev.praline.nodes.standard.BlockNode;
import dev.praline.nodes.standard.Completion;
import dev.praline.nodes.standard.ConstantNode;
import dev.praline.nodes.standard.DebuggerNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.FunctionRoot;
import dev.praline.nodes.standard.IfNode;
import dev.praline.nodes.standard.JumpNode;
import dev.praline.nodes.standard.ReadArgumentNode;
import dev.praline.nodes.standard.ReturnNode;
import dev.praline.nodes.standard.StatementNode;
import dev.praline.nodes.standard.WhileNode;
import dev.praline.nodes.standard.WriteLocalNode;
import dev.praline.sl.nodes.control.BooleanConditionNode;
import dev.praline.sl.parser.SimpleLanguageParser.BlockContext;
import dev.praline.sl.parser.SimpleLanguageParser.BreakContext;
import dev.praline.sl.parser.SimpleLanguageParser.DebuggerContext;
import dev.praline.sl.parser.SimpleLanguageParser.EvaluateContext;
import dev.praline.sl.parser.SimpleLanguageParser.ExpressionContext;
import dev.praline.sl.parser.SimpleLanguageParser.FunctionContext;
import dev.praline.sl.parser.SimpleLanguageParser.IfContext;
import dev.praline.sl.parser.SimpleLanguageParser.InputContext;
import dev.praline.sl.parser.SimpleLanguageParser.ReturnContext;
import dev.praline.sl.parser.SimpleLanguageParser.StatementContext;
import dev.praline.sl.parser.SimpleLanguageParser.WhileContext;
import dev.praline.sl.runtime.SlContext;
import dev.praline.sl.runtime.SlNull;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Builds the root and the statements of one function. */
final class FunctionBuilder {
    private final SlContext context;
    private final Positions positions;
    private final Scopes scopes = new Scopes();
    private final ExpressionBuilder expressions;
    private int loopDepth;

    FunctionBuilder(SlContext context, Positions positions, StringPool strings) {
        this.context = context;
        this.positions = positions;
        this.expressions = new ExpressionBuilder(context, positions, strings, scopes);
    }

    FunctionRoot build(FunctionContext function) {
        List<StatementNode> prologue = new ArrayList<>();
        for (Token parameter : function.parameters) {
            int slot = scopes.declareParameter(parameter.getText());
            prologue.add(new WriteLocalNode(slot, new ReadArgumentNode(prologue.size(), SlNull.INSTANCE)));
        }
        BlockNode body = block(function.block(), prologue);
        return new FunctionRoot(
                        context.language(),
                        scopes.toFrameDescriptor(),
                        function.name.getText(),
                        positions.of(function),
                        body,
                        SlNull.INSTANCE)
                .allowCloning();
    }

    /** The statements of an input at a prompt, which give the value of the last if that is an expression. */
    FunctionRoot build(InputContext input) {
        scopes.keep(context.promptVariables().names(), input.statement());
        List<StatementNode> statements = new ArrayList<>();
        addStatements(input.statement(), statements);
        int last = statements.size() - 1;
        if (input.statement(last) instanceof EvaluateContext) {
            statements.set(last, new ReturnNode((ExpressionNode) statements.get(last)));
        }
        return new FunctionRoot(
                context.language(),
                scopes.toFrameDescriptor(),
                "prompt",
                positions.span(input.statement(0), input.statement(last)),
                new BlockNode(statements),
                SlNull.INSTANCE);
    }

    private BlockNode block(BlockContext block) {
        return block(block, List.of());
    }

    private BlockNode block(BlockContext block, List<StatementNode> prologue) {
        List<StatementNode> statements = new ArrayList<>(prologue);
        scopes.enter(block, positions);
        addStatements(block.statement(), statements);
        scopes.leave();
        return new BlockNode(statements);
    }

    private void addStatements(List<StatementContext> parsed, List<StatementNode> statements) {
        for (StatementContext statement : parsed) {
            if (statement instanceof EvaluateContext evaluate) {
                statements.add(expressions.build(evaluate.expression()));
            } else {
                StatementNode node = control(statement);
                node.setSourceSection(positions.of(statement));
                statements.add(node);
            }
        }
    }

    private StatementNode control(StatementContext statement) {
        if (statement instanceof IfContext branch) {
            return new IfNode(
                    condition(branch.expression()),
                    block(branch.then),
                    branch.otherwise == null ? null : block(branch.otherwise));
        } else if (statement instanceof WhileContext loop) {
            BooleanConditionNode condition = condition(loop.expression());
            loopDepth++;
            BlockNode body = block(loop.block());
            loopDepth--;
            return new WhileNode(condition, body);
        } else if (statement instanceof ReturnContext exit) {
            ExpressionContext value = exit.expression();
            return new ReturnNode(value == null ? ConstantNode.of(SlNull.INSTANCE) : expressions.build(value));
        } else if (statement instanceof DebuggerContext) {
            return DebuggerNode.create();
        }
        if (loopDepth == 0) {
            throw positions.error(statement.getStart(), statement.getStart().getText() + " used outside of loop");
        }
        return new JumpNode(statement instanceof BreakContext ? Completion.BREAK : Completion.CONTINUE);
    }

    private BooleanConditionNode condition(ExpressionContext condition) {
        return new BooleanConditionNode(expressions.build(condition), positions.of(condition));
    }
}

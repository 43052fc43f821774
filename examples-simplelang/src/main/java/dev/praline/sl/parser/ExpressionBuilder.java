package dev.praline.sl.parser;

import dev.praline.nodes.standard.ConstantNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.WriteLocalNode;
import dev.praline.sl.nodes.access.ReadFieldNode;
import dev.praline.sl.nodes.access.ReadIndexNodeGen;
import dev.praline.sl.nodes.access.ReadVariableNode;
import dev.praline.sl.nodes.access.WriteFieldNodeGen;
import dev.praline.sl.nodes.access.WriteIndexNodeGen;
import dev.praline.sl.nodes.control.BooleanConditionNode;
import dev.praline.sl.nodes.control.CallNode;
import dev.praline.sl.nodes.control.LogicalNode;
import dev.praline.sl.nodes.operators.AddNodeGen;
import dev.praline.sl.nodes.operators.CompareNode;
import dev.praline.sl.nodes.operators.CompareNodeGen;
import dev.praline.sl.nodes.operators.DivideNodeGen;
import dev.praline.sl.nodes.operators.EqualNodeGen;
import dev.praline.sl.nodes.operators.MultiplyNodeGen;
import dev.praline.sl.nodes.operators.NotEqualNode;
import dev.praline.sl.nodes.operators.SubtractNodeGen;
import dev.praline.sl.parser.SimpleLanguageParser.AssignContext;
import dev.praline.sl.parser.SimpleLanguageParser.CallContext;
import dev.praline.sl.parser.SimpleLanguageParser.ExpressionContext;
import dev.praline.sl.parser.SimpleLanguageParser.FactorContext;
import dev.praline.sl.parser.SimpleLanguageParser.FieldContext;
import dev.praline.sl.parser.SimpleLanguageParser.GroupContext;
import dev.praline.sl.parser.SimpleLanguageParser.IndexContext;
import dev.praline.sl.parser.SimpleLanguageParser.NameContext;
import dev.praline.sl.parser.SimpleLanguageParser.SuffixContext;
import dev.praline.sl.parser.SimpleLanguageParser.TextContext;
import dev.praline.sl.runtime.Numbers;
import dev.praline.sl.runtime.PromptVariables;
import dev.praline.sl.runtime.SlContext;
import dev.praline.source.SourceSection;
import dev.praline.strings.GuestString;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds the expressions of one function. */
final class ExpressionBuilder {
    /** Any number of this many digits fits a long. */
    private static final int SMALL_DIGITS = 18;

    private final SlContext context;
    private final Positions positions;
    private final StringPool strings;
    private final Scopes scopes;

    ExpressionBuilder(SlContext context, Positions positions, StringPool strings, Scopes scopes) {
        this.strings = strings;
        this.context = context;
        this.positions = positions;
        this.scopes = scopes;
    }

    /** Takes a factor, or any level of precedence: operands with operators between them. */
    ExpressionNode build(ParserRuleContext expression) {
        ParserRuleContext rule = expression;
        while (!(rule instanceof FactorContext) && rule.getChildCount() == 1) {
            rule = (ParserRuleContext) rule.getChild(0);
        }
        if (rule instanceof NameContext name) {
            return name(name);
        } else if (rule instanceof GroupContext group) {
            return build(group.expression());
        } else if (rule instanceof FactorContext) {
            ExpressionNode literal = rule instanceof TextContext ? text(rule.getStart()) : number(rule.getStart());
            literal.setSourceSection(positions.of(rule));
            return literal;
        }
        Chain chain = new Chain(scopes, build((ParserRuleContext) rule.getChild(0)));
        for (int i = 1; i < rule.getChildCount(); i += 2) {
            ParserRuleContext right = (ParserRuleContext) rule.getChild(i + 1);
            SourceSection section = positions.span(rule, right);
            chain.extend(binary(rule.getChild(i).getText(), chain.operand(), build(right), section), section);
        }
        return chain.finish();
    }

    private static ExpressionNode binary(
            String operator, ExpressionNode left, ExpressionNode right, SourceSection section) {
        return switch (operator) {
            case "+" -> AddNodeGen.create(left, right);
            case "-" -> SubtractNodeGen.create(left, right);
            case "*" -> MultiplyNodeGen.create(left, right);
            case "/" -> DivideNodeGen.create(left, right);
            case "<" -> CompareNodeGen.create(CompareNode.Relation.LESS, left, right);
            case "<=" -> CompareNodeGen.create(CompareNode.Relation.LESS_OR_EQUAL, left, right);
            case ">" -> CompareNodeGen.create(CompareNode.Relation.GREATER, left, right);
            case ">=" -> CompareNodeGen.create(CompareNode.Relation.GREATER_OR_EQUAL, left, right);
            case "==" -> EqualNodeGen.create(left, right);
            case "!=" -> new NotEqualNode(EqualNodeGen.create(left, right));
            case "&&", "||" ->
                new LogicalNode(
                        operator.equals("||"),
                        new BooleanConditionNode(left, section),
                        new BooleanConditionNode(right, section));
            default -> throw new IllegalArgumentException("The grammar has no operator " + operator);
        };
    }

    /** A name and its suffixes. An assignment joins the name, field or index before it into one write. */
    private ExpressionNode name(NameContext name) {
        List<SuffixContext> suffixes = name.suffix();
        ExpressionContext firstValue = assignedAt(suffixes, 0);
        Chain chain = new Chain(scopes, variable(name, firstValue));
        int next = firstValue == null ? 0 : 1;
        while (next < suffixes.size()) {
            SuffixContext suffix = suffixes.get(next++);
            ExpressionContext value = suffix instanceof CallContext ? null : assignedAt(suffixes, next);
            ExpressionNode link = link(chain.operand(), suffix, value);
            chain.extend(link, positions.span(name, value == null ? suffix : suffixes.get(next++)));
        }
        return chain.finish();
    }

    private static @Nullable ExpressionContext assignedAt(List<SuffixContext> suffixes, int index) {
        return index < suffixes.size() && suffixes.get(index) instanceof AssignContext assign
                ? assign.expression()
                : null;
    }

    private ExpressionNode variable(NameContext name, @Nullable ExpressionContext value) {
        String text = name.getStart().getText();
        int slot = scopes.slotOf(text);
        ExpressionNode node;
        if (scopes.isKept(text)) {
            PromptVariables variables = context.promptVariables();
            node = value == null ? variables.read(text) : variables.define(text, build(value));
        } else if (value != null && slot < 0) {
            throw positions.error(name.getStart(), "a debugger cannot add the variable " + text);
        } else if (value != null) {
            node = new WriteLocalNode(slot, build(value));
        } else {
            node = slot < 0 ? ConstantNode.of(context.function(text)) : new ReadVariableNode(slot, text);
        }
        node.setSourceSection(value == null ? positions.of(name.getStart()) : positions.span(name, value));
        return node;
    }

    private ExpressionNode link(ExpressionNode receiver, SuffixContext suffix, @Nullable ExpressionContext value) {
        if (suffix instanceof CallContext call) {
            List<ExpressionNode> arguments = new ArrayList<>();
            for (ExpressionContext argument : call.expression()) {
                arguments.add(build(argument));
            }
            return new CallNode(receiver, arguments);
        } else if (suffix instanceof FieldContext field) {
            GuestString name = strings.of(field.IDENTIFIER().getText());
            return value == null
                    ? new ReadFieldNode(receiver, name)
                    : WriteFieldNodeGen.create(name, receiver, build(value));
        } else if (suffix instanceof IndexContext index) {
            ExpressionNode key = build(index.expression());
            return value == null
                    ? ReadIndexNodeGen.create(receiver, key)
                    : WriteIndexNodeGen.create(receiver, key, build(value));
        }
        throw positions.error(((AssignContext) suffix).expression().getStart(), "invalid assignment target");
    }

    private ExpressionNode text(Token literal) {
        String quoted = literal.getText();
        return ConstantNode.of(strings.of(quoted.substring(1, quoted.length() - 1)));
    }

    private ExpressionNode number(Token literal) {
        String digits = literal.getText();
        if (digits.length() > SlParser.MAX_DIGITS) {
            throw positions.error(literal, "number has more than " + SlParser.MAX_DIGITS + " digits");
        }
        Object value = digits.length() <= SMALL_DIGITS ? Long.valueOf(digits) : Numbers.narrow(new BigInteger(digits));
        return ConstantNode.of(value);
    }
}

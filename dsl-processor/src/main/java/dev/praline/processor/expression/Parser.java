package dev.praline.processor.expression;

import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Text;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Parses an expression by precedence climbing. */
final class Parser {
    private static final Pattern TOKEN =
            Pattern.compile("\\p{javaJavaIdentifierPart}+|\\|\\||&&|[=!<>]=|\\S", Pattern.UNICODE_CHARACTER_CLASS);
    private static final List<Set<String>> BINARY_OPERATORS =
            List.of(Set.of("||"), Set.of("&&"), Set.of("==", "!="), Set.of("<", "<=", ">", ">="));
    private static final Pattern INTEGER = Pattern.compile("0[xX](\\p{XDigit}+)|0[bB]([01]+)|0([0-7]+)|(0|[1-9]\\d*)");
    private static final int[] RADIX_OF_GROUP = {0, 16, 2, 8, 10};
    private static final int MAX_TOKENS = 1000;
    private static final String END = "";

    private final Text source;
    private final Deque<String> tokens = new ArrayDeque<>();

    private Parser(Text source) {
        this.source = source;
        TOKEN.matcher(source.value()).results().forEach(match -> tokens.add(match.group()));
    }

    static Syntax parse(Text source) {
        Parser parser = new Parser(source);
        if (parser.tokens.size() > MAX_TOKENS) {
            throw source.mistake("This expression has more than " + MAX_TOKENS + " tokens. Move it into a method.");
        }
        Syntax expression = parser.binary(0);
        if (!parser.tokens.isEmpty()) {
            throw parser.unexpected("a comparison, '&&', '||' or the end");
        }
        return expression;
    }

    private Syntax binary(int level) {
        if (level == BINARY_OPERATORS.size()) {
            return unary();
        }
        Syntax left = binary(level + 1);
        while (BINARY_OPERATORS.get(level).contains(peek())) {
            String symbol = tokens.remove();
            left = new Syntax.Operation(symbol, List.of(left, binary(level + 1)));
        }
        return left;
    }

    private Syntax unary() {
        if (accept("!")) {
            return new Syntax.Operation("!", List.of(unary()));
        }
        if (accept("-")) {
            return atNumber() ? number("-") : new Syntax.Operation("-", List.of(unary()));
        }
        Syntax result = primary();
        while (accept(".")) {
            result = member(result);
        }
        return result;
    }

    private Syntax primary() {
        if (accept("(")) {
            Syntax inner = binary(0);
            expect(")");
            return inner;
        }
        return switch (peek()) {
            case "true", "false" -> new Syntax.Literal(tokens.remove(), TypeKind.BOOLEAN);
            case "null" -> new Syntax.Literal(tokens.remove(), TypeKind.NULL);
            default -> atNumber() ? number("") : member(null);
        };
    }

    private Syntax member(@Nullable Syntax qualifier) {
        if (!SourceVersion.isIdentifier(peek())) {
            throw unexpected(qualifier == null ? "a value" : "a name");
        }
        String name = tokens.remove();
        if (!accept("(")) {
            return new Syntax.Name(qualifier, name);
        }
        List<Syntax> arguments = new ArrayList<>();
        if (!accept(")")) {
            do {
                arguments.add(binary(0));
            } while (accept(","));
            expect(")");
        }
        return new Syntax.Call(qualifier, name, arguments);
    }

    private Syntax number(String sign) {
        String text = tokens.remove();
        boolean isLong = text.endsWith("L") || text.endsWith("l");
        Matcher digits = INTEGER.matcher(text.substring(0, text.length() - (isLong ? 1 : 0)));
        for (int group = 1; digits.matches() && group <= digits.groupCount(); group++) {
            if (digits.group(group) != null) {
                int radix = RADIX_OF_GROUP[group];
                // As in Java, only a decimal literal keeps a bit for its sign.
                int bits = radix == 10
                        ? new BigInteger(sign + digits.group(group)).bitLength() + 1
                        : new BigInteger(digits.group(group), radix).bitLength();
                if (bits <= (isLong ? Long.SIZE : Integer.SIZE)) {
                    return new Syntax.Literal(sign + text, isLong ? TypeKind.LONG : TypeKind.INT);
                }
            }
        }
        throw source.mistake("'" + sign + text + "' is not " + (isLong ? "a long" : "an int")
                + ". End a long with L, and put any other number in a constant.");
    }

    private boolean atNumber() {
        return !tokens.isEmpty() && Character.isDigit(peek().charAt(0));
    }

    private String peek() {
        return tokens.isEmpty() ? END : tokens.element();
    }

    private boolean accept(String token) {
        boolean found = peek().equals(token);
        if (found) {
            tokens.remove();
        }
        return found;
    }

    private void expect(String token) {
        if (!accept(token)) {
            throw unexpected("'" + token + "'");
        }
    }

    private Mistake unexpected(String expected) {
        String found = tokens.isEmpty() ? "the end" : "'" + peek() + "'";
        return source.mistake("Expected " + expected + " but found " + found + " in \"" + source.value()
                + "\". Put anything beyond names, calls, integers and comparisons in a method.");
    }
}

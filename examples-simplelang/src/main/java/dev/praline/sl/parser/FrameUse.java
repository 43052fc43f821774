package dev.praline.sl.parser;

import java.util.List;
import org.antlr.v4.runtime.Token;

/**
 * Decides whether a program may look at its callers' frames. Those must be tracked before they exist, and tracked frames
 * are allocated in compiled code too, so a program that cannot get there should not pay for it.
 */
public final class FrameUse {
    private static final List<String> FRAME_BUILTINS = List.of("stacktrace", "helloEqualsWorld");
    private static final List<String> CODE_LOADERS = List.of("eval", "defineFunction");

    private FrameUse() {}

    /** Whether calling the function of this name, with unknown arguments, may reach a frame. */
    public static boolean mayReachFrames(String name) {
        return FRAME_BUILTINS.contains(name) || CODE_LOADERS.contains(name);
    }

    static boolean mayReachFrames(List<Token> tokens) {
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.getType() != SimpleLanguageLexer.IDENTIFIER || !mayReachFrames(token.getText())) {
                continue;
            }
            String before = i == 0 ? "" : tokens.get(i - 1).getText();
            boolean isReference = !before.equals(".") && !before.equals("function");
            if (isReference && !(CODE_LOADERS.contains(token.getText()) && loadsHarmlessLiteral(tokens, i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the name at this index is called with nothing but string literals that mention none of these names. */
    private static boolean loadsHarmlessLiteral(List<Token> tokens, int nameIndex) {
        int index = nameIndex + 1;
        String separator = "(";
        while (tokens.get(index).getText().equals(separator) && isHarmlessLiteral(tokens.get(index + 1))) {
            index += 2;
            separator = ",";
        }
        return separator.equals(",") && tokens.get(index).getText().equals(")");
    }

    private static boolean isHarmlessLiteral(Token token) {
        return token.getType() == SimpleLanguageLexer.STRING_LITERAL
                && !mentionsAny(token.getText(), FRAME_BUILTINS)
                && !mentionsAny(token.getText(), CODE_LOADERS);
    }

    private static boolean mentionsAny(String code, List<String> names) {
        for (String name : names) {
            if (code.contains(name)) {
                return true;
            }
        }
        return false;
    }
}

package dev.praline.tck;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.Language;
import dev.praline.exception.GuestException;
import dev.praline.exception.SyntaxException;
import dev.praline.frame.VirtualFrame;
import dev.praline.interop.GuestObject;
import dev.praline.nodes.RootNode;
import dev.praline.source.Source;
import dev.praline.tck.internal.Values;

/**
 * A language in which one fault can be planted. A source is one word, and evaluates to a function: an operator, or one
 * that returns a literal. A second word is a literal to call that function with.
 */
@Language.Registration(id = "calculator", name = "Calculator")
public final class Calculator extends Language<Object> {
    public enum Fault {
        NONE,
        SPECIALIZATION_DISAGREES,
        JAVA_EXCEPTION_LEAKS,
        CHANGE_WITHOUT_INVALIDATION,
        FOREIGN_VALUES_REFUSED
    }

    private final Fault fault;

    public Calculator(Fault fault) {
        this.fault = fault;
    }

    @Override
    protected Object createContext(Env env) {
        return env;
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        Source source = request.getSource();
        String[] words = source.getCharacters().replaceAll("//.*", "").strip().split(" +", -1);
        RootNode function =
                switch (words[0]) {
                    case "half" -> new Half();
                    case "length" -> new Length();
                    case "square" -> new Square();
                    default -> RootNode.createConstantNode(literal(words[0], source));
                };
        Object argument = words.length > 1 ? literal(words[1], source) : null;
        return new RootNode(this) {
            @Override
            public Object execute(VirtualFrame frame) {
                Object result = function.getCallTarget();
                // Often enough to get hot.
                for (int i = 0; argument != null && i < 5; i++) {
                    result = function.getCallTarget().call(argument);
                }
                return result;
            }
        }.getCallTarget();
    }

    private static Object literal(String word, Source source) {
        if (word.matches("-?[0-9]+")) {
            return Long.valueOf(word);
        } else if (word.matches("-?[0-9]+\\.[0-9]+")) {
            return Double.valueOf(word);
        } else if (word.matches("'.*'")) {
            return word.substring(1, word.length() - 1);
        }
        throw new SyntaxException("Unknown word: " + word, source.createSection(1));
    }

    private static final class TypeError extends GuestException {
        TypeError() {
            super("Type error");
        }
    }

    private abstract class Operator extends RootNode {
        Operator() {
            super(Calculator.this);
        }

        abstract long apply(Object operand);

        @Override
        public Object execute(VirtualFrame frame) {
            Object operand = frame.getArguments()[0];
            return apply(
                    operand instanceof GuestObject && fault != Fault.FOREIGN_VALUES_REFUSED
                            ? Values.toHost(operand)
                            : operand);
        }

        @Override
        public String getName() {
            return getClass().getSimpleName();
        }

        final long whole(Object operand) {
            if (operand instanceof Number number) {
                return number.longValue();
            }
            throw new TypeError();
        }
    }

    private final class Half extends Operator {
        @CompilationFinal
        private boolean generic;

        @Override
        long apply(Object operand) {
            if (!generic) {
                if (operand instanceof Long number) {
                    return fault == Fault.SPECIALIZATION_DISAGREES ? number >> 1 : number / 2;
                }
                CompilerDirectives.transferToInterpreterAndInvalidate();
                generic = true;
            }
            return whole(operand) / 2;
        }
    }

    private final class Length extends Operator {
        @Override
        long apply(Object operand) {
            if (fault != Fault.JAVA_EXCEPTION_LEAKS && !(operand instanceof String)) {
                throw new TypeError();
            }
            return ((String) operand).length();
        }
    }

    private final class Square extends Operator {
        @CompilationFinal
        private long factor;

        @Override
        long apply(Object operand) {
            long number = whole(operand);
            if (number != factor) {
                if (fault != Fault.CHANGE_WITHOUT_INVALIDATION) {
                    CompilerDirectives.transferToInterpreterAndInvalidate();
                }
                remember(number);
            }
            return number * factor;
        }

        @Boundary
        private void remember(long number) {
            factor = number;
        }
    }
}

package dev.praline.evaluator.framework;

import dev.praline.evaluator.evaluate.Invocation;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.jvm.Bits;

/** What {@link CompilerDirectives} and {@link CompilerAsserts} mean in compiled code. */
final class Directives {
    private Directives() {}

    /** Returns false for the methods that mean what their bodies say. */
    static boolean intrinsify(Invocation call) {
        return switch (call.method().getName()) {
            case "inInterpreter" -> call.returns(Constant.ZERO);
            case "inCompiledCode" -> call.returns(Constant.ONE);
            case "transferToInterpreter" -> call.deoptimizes("transfer to the interpreter", false);
            case "transferToInterpreterAndInvalidate" -> call.deoptimizes("a new case", true);
            case "isPartialEvaluationConstant", "isCompilationConstant" ->
                call.returns(Constant.of(call.isConstant(0)));
            case "isExact" -> call.constantObject(1) instanceof Class<?> type && call.returns(call.isExactly(0, type));
            case "injectBranchProbability" -> {
                if (call.argument(0) instanceof Constant constant && isProbability(Bits.toDouble(constant.bits))) {
                    call.noteProbability(call.argument(1), Bits.toDouble(constant.bits));
                }
                yield call.returns(call.argument(1));
            }
            case "partialEvaluationConstant", "compilationConstant" -> {
                if (!call.isConstant(0)) {
                    throw call.bailout("a value that should be constant is not");
                }
                yield call.returns(null);
            }
            case "neverPartOfCompilation", "bailout" -> {
                Object message = call.method().getParameterCount() == 0 ? null : call.constantObject(0);
                throw call.bailout(
                        message instanceof String text ? text : "code that must not be compiled was reached");
            }
            default -> false;
        };
    }

    private static boolean isProbability(double value) {
        return value >= 0 && value <= 1;
    }
}

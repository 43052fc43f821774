package dev.praline.processor.reader;

import dev.praline.processor.expression.Expression;
import dev.praline.processor.expression.Scope;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Parameter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the parameters of one specialization: a frame, node fields, operands, and cached and bound values. */
final class ParameterReader {
    private final JavaTypes types;
    private final ExecutableElement method;
    private final ExecutableType signature;
    private final Map<VariableElement, Parameter> read = new HashMap<>();
    private Scope scope;

    ParameterReader(JavaTypes types, Scope nodeScope, ExecutableElement method, ExecutableType signature) {
        this.types = types;
        this.method = method;
        this.signature = signature;
        this.scope = nodeScope.knowing(signature.getParameterTypes().stream()
                .flatMap(type -> types.element(type).stream())
                .toList());
    }

    /** The parameters that are neither the frame nor annotated. */
    static List<VariableElement> plainParameters(ExecutableElement method, JavaTypes types) {
        return method.getParameters().stream()
                .skip(takesFrame(method, types) ? 1 : 0)
                .filter(parameter -> !CacheReader.isComputed(parameter))
                .map(VariableElement.class::cast)
                .toList();
    }

    private static boolean takesFrame(ExecutableElement method, JavaTypes types) {
        return method.getParameters().stream()
                .limit(1)
                .anyMatch(first -> types.is(first.asType(), Api.FRAME) && !CacheReader.isComputed(first));
    }

    /**
     * Operands come into scope first, so that a computed parameter may stand before one that it reads. The receiver of
     * an exported instance method counts as its first parameter.
     */
    List<Parameter> read(@Nullable TypeMirror frame, List<Operand> operands, CacheReader caches) {
        if (takesFrame(method, types)) {
            readFrame(method.getParameters().get(0), frame);
        }
        Deque<VariableElement> plain = new ArrayDeque<>(plainParameters(method, types));
        while (plain.size() > operands.size() && readNodeField(plain.element())) {
            plain.remove();
        }
        List<Parameter> receiver = new ArrayList<>();
        if (scope.self() instanceof Expression.Variable self) {
            receiver.add(new Parameter.Value(self.name(), self.type(), 0));
        }
        int operand = receiver.size() + firstOperand(receiver.size() + plain.size(), operands);
        for (VariableElement element : plain) {
            add(element, new Parameter.Value(Members.name(element), type(element), operand++));
        }
        for (VariableElement element : method.getParameters()) {
            if (CacheReader.isComputed(element)) {
                add(element, caches.read(element, type(element), scope));
            }
        }
        return Stream.concat(
                        receiver.stream(),
                        method.getParameters().stream().map(element -> Objects.requireNonNull(read.get(element))))
                .toList();
    }

    /** The node's scope, with the parameters that have been read. */
    Scope scope() {
        return scope;
    }

    private void readFrame(VariableElement element, @Nullable TypeMirror frame) {
        TypeMirror type = type(element);
        if (frame == null || !types.isSubtype(frame, type)) {
            throw Mistake.at(
                    element,
                    "No execute method supplies a " + JavaTypes.describe(type)
                            + ". Make it their first parameter, or remove it here.");
        }
        add(element, new Parameter.Frame(Members.name(element), type));
    }

    /** A surplus parameter with the name and type of a generated field receives its value. */
    private boolean readNodeField(VariableElement element) {
        Expression field = scope.variables().get("this." + Members.name(element));
        if (field == null || !types.sameErasure(field.type(), type(element))) {
            return false;
        }
        add(element, new Parameter.Bound(Members.name(element), type(element), field));
        return true;
    }

    /** Checks the number of operands. With {@code @GenerateInline}, the calling node may be left out. */
    private int firstOperand(int taken, List<Operand> operands) {
        int omitted = operands.size() - taken;
        boolean omitsCaller = omitted == 1
                && GeneratedNames.isSwitchedOn(scope.node(), Api.GENERATE_INLINE, false)
                && types.is(operands.get(0).type(), Api.NODE);
        if (omitted == 0 || omitsCaller) {
            return omitted;
        }
        throw Mistake.at(
                method,
                "This signature fits no execute method: it takes " + taken + (taken == 1 ? " operand" : " operands")
                        + ", but the node's children and execute methods supply "
                        + JavaTypes.describe(
                                operands.stream().map(Operand::type).toList())
                        + ". Take one parameter for each, and mark any others @Cached or @Bind.");
    }

    private TypeMirror type(VariableElement element) {
        TypeMirror type =
                signature.getParameterTypes().get(method.getParameters().indexOf(element));
        return Signatures.usable(type, element, scope.node(), types);
    }

    private void add(VariableElement element, Parameter parameter) {
        read.put(element, parameter);
        scope = scope.with(parameter.name(), new Expression.Variable(parameter.name(), parameter.type()));
    }
}

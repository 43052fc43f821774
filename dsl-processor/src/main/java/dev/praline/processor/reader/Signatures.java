package dev.praline.processor.reader;

import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.model.ExecuteMethod;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Reads the signatures of execute methods, and the types that generated code repeats. */
final class Signatures {
    private Signatures() {}

    /** Returns the type if generated code can write it. */
    static TypeMirror usable(TypeMirror type, Element user, TypeElement node, JavaTypes types) {
        if (!types.isNameable(JavaTypes.resolved(type, user), node)) {
            throw Mistake.at(
                    user,
                    "The generated node cannot reach the type " + JavaTypes.describe(type)
                            + ". Make it package-private or public.");
        }
        return type;
    }

    /** The instance methods of a node type whose names start with {@code execute}. */
    static List<ExecuteMethod> executeMethods(TypeMirror node, JavaTypes types, Members members) {
        return members.methods(types.element(node).orElseThrow()).stream()
                .filter(method -> Members.name(method).startsWith("execute"))
                .filter(method -> !Members.isStatic(method) && !Members.isPrivate(method))
                .map(method -> executeMethod(node, method, types))
                .toList();
    }

    private static ExecuteMethod executeMethod(TypeMirror node, ExecutableElement method, JavaTypes types) {
        ExecutableType signature = types.signature(node, method);
        List<TypeMirror> values = new ArrayList<>(signature.getParameterTypes());
        values.forEach(type -> JavaTypes.resolved(type, method));
        TypeMirror frame = !values.isEmpty() && types.is(values.get(0), Api.FRAME) ? values.remove(0) : null;
        if (method.isVarArgs()) {
            values.add(JavaTypes.component(values.remove(values.size() - 1)));
        }
        List<TypeMirror> thrown = new ArrayList<>(signature.getThrownTypes());
        boolean mayReject = thrown.removeIf(type -> types.is(type, Api.UNEXPECTED_RESULT));
        thrown.removeIf(type -> !types.isChecked(type));
        return new ExecuteMethod(
                method,
                frame,
                values,
                method.isVarArgs(),
                JavaTypes.resolved(signature.getReturnType(), method),
                thrown,
                mayReject);
    }
}

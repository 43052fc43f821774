package dev.praline.processor.expression;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What an expression can name. From the innermost: variables, static members of the type being initialized, the node's
 * members, static members of the classes around the node, and static imports.
 *
 * @param self whose members need no qualifier: the node, or the receiver of an exported method
 * @param variables parameters and generated fields
 * @param initialized the type of the cached value or child that the expression creates
 * @param knownTypes types besides those in the node's package and {@code java.lang} that go by their simple name
 */
public record Scope(
        TypeElement node,
        Expression self,
        Map<String, Expression> variables,
        @Nullable TypeMirror initialized,
        List<TypeElement> imports,
        List<TypeElement> knownTypes) {

    public Scope with(String name, Expression value) {
        Map<String, Expression> extended = new LinkedHashMap<>(variables);
        extended.put(name, value);
        return new Scope(node, self, extended, initialized, imports, knownTypes);
    }

    public Scope initializing(TypeMirror type) {
        return new Scope(node, self, variables, type, imports, knownTypes);
    }

    public Scope knowing(List<TypeElement> types) {
        List<TypeElement> extended =
                Stream.concat(knownTypes.stream(), types.stream()).toList();
        return new Scope(node, self, variables, initialized, imports, extended);
    }

    /** The classes around the node, then the imported ones. */
    List<TypeElement> outerClasses() {
        List<TypeElement> classes = new ArrayList<>();
        for (Element e = node.getEnclosingElement(); e instanceof TypeElement outer; e = e.getEnclosingElement()) {
            classes.add(outer);
        }
        classes.addAll(imports);
        return classes;
    }
}

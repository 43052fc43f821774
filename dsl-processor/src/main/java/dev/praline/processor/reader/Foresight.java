package dev.praline.processor.reader;

import dev.praline.processor.expression.Callable;
import dev.praline.processor.expression.Expression;
import dev.praline.processor.expression.GeneratedClasses;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.NodeShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Works out from a node class the static methods that will be generated for it. */
final class Foresight implements GeneratedClasses {
    private static final Pattern GENERATED_SUFFIX = Pattern.compile("(NodeGen|Factory)(?=\\.|$)");

    private final JavaTypes types;
    private final GeneratedNames names;
    private final Map<TypeElement, List<Callable>> methods = new HashMap<>();

    Foresight(JavaTypes types, GeneratedNames names) {
        this.types = types;
        this.names = names;
    }

    @Override
    public Optional<Expression.Qualifier> named(String canonicalName) {
        return origins(canonicalName)
                .flatMap(name -> types.find(name).stream())
                .filter(type -> names.holder(type).canonicalName().equals(canonicalName))
                .findFirst()
                .map(this::holder);
    }

    /** The classes that a generated name might stem from: {@code AddNodeGen} from {@code Add} or {@code AddNode}. */
    private static Stream<String> origins(String name) {
        Matcher suffix = GENERATED_SUFFIX.matcher(name);
        if (!suffix.find()) {
            return Stream.of(name);
        }
        String stem = name.substring(0, suffix.start());
        return origins(name.substring(suffix.end())).flatMap(rest -> Stream.of(stem + rest, stem + "Node" + rest));
    }

    @Override
    public List<Callable> methodsFor(TypeMirror node) {
        return types.element(node)
                .map(element -> methods.computeIfAbsent(element, this::foresee))
                .orElse(List.of());
    }

    private List<Callable> foresee(TypeElement node) {
        List<Callable> foreseen = new ArrayList<>();
        if (!names.isNode(node)) {
            return foreseen;
        }
        Expression.Qualifier holder = holder(node);
        if (GeneratedNames.hasCachedForm(node)) {
            NodeShape shape = ShapeReader.read(node, types);
            for (NodeShape.Constructor constructor : shape.constructors()) {
                List<TypeMirror> parameters = shape.createParameters(constructor).stream()
                        .map(parameter -> types.erasure(parameter.type()))
                        .toList();
                foreseen.add(
                        new Callable(holder, "create", parameters, false, holder.type(), false, constructor.thrown()));
            }
        }
        if (GeneratedNames.hasUncachedForm(node)) {
            foreseen.add(new Callable(holder, "getUncached", List.of(), false, holder.type(), true, List.of()));
        }
        return foreseen;
    }

    private Expression.Qualifier holder(TypeElement type) {
        return new Expression.Qualifier(names.holder(type), types.erasure(type.asType()));
    }
}

package dev.praline.processor.model;

import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Location;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Text;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * A class with {@code @ExportLibrary}.
 *
 * @param parent its nearest superclass that has exports too
 * @param exports those that it declares itself
 */
public record Exports(TypeElement receiver, @Nullable TypeElement parent, List<Export> exports) {
    /**
     * The answer to one message.
     *
     * @param message the library's method
     * @param member the method or class that answers
     * @param parameters names for the message's parameters, the receiver first
     * @param node the node that the answer needs, unless it is a method that takes nothing cached or bound
     */
    public record Export(
            ExecutableElement message,
            Element member,
            List<String> parameters,
            @Nullable NodeClass node) {}

    /** The messages that a member says it answers, each with the place that says so. */
    public static List<Text> messageNames(Element member) {
        String own = Members.name(member);
        String byDefault = Character.toLowerCase(own.charAt(0)) + own.substring(1);
        return Annotation.findRepeated(member, Api.EXPORT_MESSAGE, Api.EXPORT_MESSAGES).stream()
                .map(export -> export.optionalText("name").orElseGet(() -> new Text(byDefault, Location.of(member))))
                .toList();
    }

    /** The messages that can be exported, by name. */
    public static Map<String, ExecutableElement> messages(JavaTypes types) {
        TypeElement library = types.element(types.get(Api.INTEROP_LIBRARY)).orElseThrow();
        return ElementFilter.methodsIn(library.getEnclosedElements()).stream()
                .filter(method -> !Members.isStatic(method) && !Members.isFinal(method))
                .collect(Collectors.toMap(Members::name, Function.identity()));
    }
}

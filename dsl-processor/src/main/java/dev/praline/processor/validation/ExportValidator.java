package dev.praline.processor.validation;

import com.palantir.javapoet.ClassName;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistakes;
import dev.praline.processor.mirror.Text;
import dev.praline.processor.model.Exports;
import dev.praline.processor.model.GeneratedNames;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Checks that the exports of a class are complete, and that each node among them is sound. */
public record ExportValidator(JavaTypes types, Members members, Mistakes mistakes) {
    /** A message, then those that senders use only if it says yes. */
    private static final List<List<String>> QUESTIONS = List.of(
            List.of("isBoolean", "asBoolean"),
            List.of("isString", "asString", "asGuestString"),
            List.of("isNumber", "asByte", "asShort", "asInt", "asLong", "asBigInteger", "asFloat", "asDouble"),
            List.of("isExecutable", "execute"),
            List.of("isInstantiable", "instantiate"),
            List.of("hasMembers", "getMembers", "readMember", "writeMember", "removeMember", "invokeMember"),
            List.of("hasArrayElements", "getArraySize", "readArrayElement", "writeArrayElement", "removeArrayElement"),
            List.of("hasHashEntries", "getHashSize", "readHashValue", "writeHashEntry", "removeHashEntry"),
            List.of("isIterator", "hasIteratorNextElement", "getIteratorNextElement"),
            List.of("hasMetaObject", "getMetaObject"),
            List.of("isMetaObject", "getMetaQualifiedName", "getMetaSimpleName", "isMetaInstance"),
            List.of("hasLanguage", "getLanguage"),
            List.of("isIdenticalOrUndefined", "identityHashCode"));

    public void check(Exports exports) {
        Set<String> answered = Members.hierarchy(exports.receiver()).stream()
                .flatMap(type -> type.getEnclosedElements().stream())
                .filter(GeneratedNames::isExported)
                .flatMap(member -> Exports.messageNames(member).stream())
                .map(Text::value)
                .collect(Collectors.toSet());
        for (Exports.Export export : exports.exports()) {
            if (export.node() != null) {
                new NodeValidator(types, members, mistakes).check(export.node());
            }
            if (!Members.isAbstract(exports.receiver()) && !inheritsUnseen(exports.receiver())) {
                checkAsked(export, answered);
            }
        }
        checkForgotten(exports.receiver(), answered);
    }

    /** The exports of a superclass that has no annotated member are written by hand, and may answer anything. */
    private static boolean inheritsUnseen(TypeElement receiver) {
        return Members.hierarchy(receiver).stream()
                .anyMatch(type -> Annotation.isPresent(type, Api.EXPORT_LIBRARY)
                        && type.getEnclosedElements().stream().noneMatch(GeneratedNames::isExported));
    }

    private void checkAsked(Exports.Export export, Set<String> answered) {
        String message = Members.name(export.message());
        QUESTIONS.stream()
                .filter(group -> group.contains(message) && !answered.contains(group.get(0)))
                .forEach(group -> mistakes.add(
                        export.member(),
                        "'" + message + "' is of no use without '" + group.get(0) + "'. Export that too."));
    }

    /** A method that looks like the answer to a message most likely lacks its annotation. */
    private void checkForgotten(TypeElement receiver, Set<String> answered) {
        Map<String, ExecutableElement> messages = Exports.messages(types);
        for (ExecutableElement method : ElementFilter.methodsIn(receiver.getEnclosedElements())) {
            ExecutableElement message = messages.get(Members.name(method));
            if (message != null
                    && message.getParameters().size() == method.getParameters().size() + 1
                    && !answered.contains(Members.name(method))
                    && !Members.isPrivate(method)
                    && !Members.isStatic(method)
                    && Stream.of(Api.EXPORT_IGNORE, ClassName.get(Override.class))
                            .noneMatch(mark -> Annotation.isPresent(method, mark))
                    && !GeneratedNames.isExported(method)) {
                mistakes.add(
                        method,
                        "This method has the name of a message. Annotate it with @ExportMessage, or with @ExportMessage.Ignore.");
            }
        }
    }
}

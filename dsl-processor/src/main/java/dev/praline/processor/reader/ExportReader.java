package dev.praline.processor.reader;

import dev.praline.processor.expression.Expressions;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Mistakes;
import dev.praline.processor.mirror.Spelling;
import dev.praline.processor.mirror.Text;
import dev.praline.processor.model.Exports;
import dev.praline.processor.model.GeneratedNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Reads a class with {@code @ExportLibrary}. */
public final class ExportReader {
    private final JavaTypes types;
    private final MessageReader reader;

    public ExportReader(JavaTypes types, Members members, GeneratedNames names) {
        this.types = types;
        this.reader = new MessageReader(types, members, new Expressions(types, members, new Foresight(types, names)));
    }

    /** Returns the exports that have no mistake. */
    public Exports read(TypeElement receiver, Mistakes mistakes) {
        checkReceiver(receiver);
        Map<String, ExecutableElement> messages = Exports.messages(types);
        Map<String, Element> answered = new HashMap<>();
        List<Exports.Export> exports = new ArrayList<>();
        for (Element member : receiver.getEnclosedElements()) {
            if (!GeneratedNames.isExported(member)) {
                continue;
            }
            for (Text name : Exports.messageNames(member)) {
                int before = mistakes.count();
                mistakes.attempt(() -> {
                            Element earlier = answered.putIfAbsent(name.value(), member);
                            if (earlier != null) {
                                throw name.mistake("'" + Members.name(earlier) + "' already answers '" + name.value()
                                        + "'. Remove one of them.");
                            }
                            return reader.read(receiver, member, message(name, messages), mistakes);
                        })
                        .filter(export -> mistakes.count() == before)
                        .ifPresent(exports::add);
            }
        }
        TypeElement parent = Members.hierarchy(receiver).stream()
                .filter(type -> !type.equals(receiver) && Annotation.isPresent(type, Api.EXPORT_LIBRARY))
                .reduce((far, near) -> near)
                .orElse(null);
        return new Exports(receiver, parent, exports);
    }

    private void checkReceiver(TypeElement receiver) {
        Members.hierarchy(receiver).forEach(owner -> JavaTypes.resolved(owner.getSuperclass(), receiver));
        receiver.getInterfaces().forEach(implemented -> JavaTypes.resolved(implemented, receiver));
        Annotation annotation = Annotation.find(receiver, Api.EXPORT_LIBRARY).orElseThrow();
        if (!types.same(annotation.type("value"), types.get(Api.INTEROP_LIBRARY))) {
            throw annotation
                    .location("value")
                    .mistake(JavaTypes.describe(annotation.type("value"))
                            + " cannot be exported. Only InteropLibrary can.");
        }
        if (receiver.getKind().isInterface()) {
            throw Mistake.at(
                    receiver,
                    "Exports are inherited from classes only. Make this an abstract class, or export from each class that implements it.");
        }
        if (!types.is(receiver.asType(), Api.GUEST_OBJECT)) {
            throw Mistake.at(receiver, "Only a guest object answers messages. Make this class implement GuestObject.");
        }
        if (!types.isNameable(types.erasure(receiver.asType()), receiver)) {
            throw Mistake.at(
                    receiver,
                    "The generated exports cannot reach this class. Remove 'private' from it and those around it.");
        }
    }

    private static ExecutableElement message(Text name, Map<String, ExecutableElement> messages) {
        ExecutableElement message = messages.get(name.value());
        if (message != null) {
            return message;
        }
        if (name.value().equals("accepts")) {
            throw name.mistake(
                    "A library accepts all receivers of one class. To tell them apart, export a class of specializations with guards.");
        }
        throw name.mistake("InteropLibrary has no message '" + name.value() + "' to export. "
                + Spelling.suggest(name.value(), new TreeSet<>(messages.keySet()), "Name one that is not final."));
    }
}

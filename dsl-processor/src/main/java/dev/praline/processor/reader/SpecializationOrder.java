package dev.praline.processor.reader;

import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Spelling;
import dev.praline.processor.mirror.Text;
import dev.praline.processor.model.GeneratedNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds a node's specialization methods, in the order in which they are tried, and what each replaces. */
final class SpecializationOrder {
    private final List<ExecutableElement> methods = new ArrayList<>();

    SpecializationOrder(TypeElement node, Members members) {
        List<ExecutableElement> fallbacks = new ArrayList<>();
        for (TypeElement owner : Members.hierarchy(node)) {
            for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
                if (GeneratedNames.isSpecialization(method)) {
                    Predicate<ExecutableElement> overridden = other -> members.haveSameSignature(node, other, method);
                    methods.removeIf(overridden);
                    fallbacks.removeIf(overridden);
                    Annotation.find(method, Api.SPECIALIZATION)
                            .ifPresentOrElse(
                                    annotation -> methods.add(position(method, annotation), method),
                                    () -> fallbacks.add(method));
                }
            }
        }
        if (fallbacks.size() > 1) {
            throw Mistake.at(
                    fallbacks.get(1),
                    "The node already has the fallback '" + Members.name(fallbacks.get(0))
                            + "'. Remove one of them, or make this one override it.");
        }
        methods.addAll(fallbacks);
        repeatPastLimits();
    }

    /** For an exported method, which is the only case of its message. */
    SpecializationOrder(ExecutableElement exported) {
        methods.add(exported);
        repeatPastLimits();
    }

    /** A method with a library for one receiver stands twice, unless another is meant to take over from it. */
    private void repeatPastLimits() {
        List<String> replaced = methods.stream()
                .flatMap(method -> replaces(method).stream())
                .map(Text::value)
                .toList();
        for (int i = methods.size() - 1; i >= 0; i--) {
            ExecutableElement method = methods.get(i);
            if (!replaced.contains(Members.name(method))
                    && !Annotation.isPresent(method, Api.FALLBACK)
                    && method.getParameters().stream().anyMatch(LibraryReader::isPerReceiver)) {
                methods.add(i, method);
            }
        }
    }

    boolean isPastLimit(int index) {
        return index > 0 && methods.get(index).equals(methods.get(index - 1));
    }

    private static List<Text> replaces(ExecutableElement method) {
        return Annotation.find(method, Api.SPECIALIZATION)
                .map(annotation -> annotation.texts("replaces"))
                .orElse(List.of());
    }

    List<ExecutableElement> methods() {
        return methods;
    }

    /** The indexes of the methods that one replaces, directly or through others. */
    Set<Integer> replacedBy(int index) {
        Set<Integer> replaced = new TreeSet<>();
        collectReplaced(index, replaced);
        if (replaced.contains(index)) {
            throw Annotation.find(methods.get(index), Api.SPECIALIZATION)
                    .orElseThrow()
                    .location("replaces")
                    .mistake("'" + Members.name(methods.get(index))
                            + "' replaces itself. Let only the more general specialization name the other.");
        }
        return replaced;
    }

    private void collectReplaced(int index, Set<Integer> replaced) {
        if (isPastLimit(index)) {
            replaced.add(index - 1);
        }
        for (Text name : replaces(methods.get(index))) {
            List<Integer> named = named(name, "replace");
            for (int other : named) {
                // A method may replace its own overloads by their common name.
                if ((other != index || named.size() == 1) && replaced.add(other)) {
                    collectReplaced(other, replaced);
                }
            }
        }
    }

    private int position(ExecutableElement method, Annotation annotation) {
        if (Annotation.isPresent(method, Api.FALLBACK)) {
            throw Mistake.at(
                    method, "A method cannot be both a @Specialization and the @Fallback. Remove one of them.");
        }
        return annotation
                .optionalText("insertBefore")
                .map(name -> named(name, "insert this one before").get(0))
                .orElse(methods.size());
    }

    private List<Integer> named(Text name, String purpose) {
        List<String> names = methods.stream()
                .filter(method -> Annotation.isPresent(method, Api.SPECIALIZATION))
                .map(Members::name)
                .toList();
        List<Integer> found = IntStream.range(0, names.size())
                .filter(i -> names.get(i).equals(name.value()))
                .boxed()
                .toList();
        if (found.isEmpty()) {
            throw name.mistake("There is no specialization '" + name.value() + "' to " + purpose + ". "
                    + Spelling.suggest(name.value(), names, "Name one of " + names + "."));
        }
        return found;
    }
}

package dev.praline.processor.wrapper;

import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Finds what the wrapper of a class must override, and checks that it can. */
record WrapperReader(JavaTypes types, Members members, TypeElement node) {
    Wrapper read() {
        checkClass();
        List<ExecutableElement> reported = new ArrayList<>();
        List<ExecutableElement> forwarded = new ArrayList<>();
        for (ExecutableElement method : members.methods(node)) {
            if (Members.isStatic(method) || Members.isFinal(method) || Members.isPrivate(method)) {
                continue;
            }
            String name = Members.name(method);
            if (name.startsWith("execute") || name.equals("run")) {
                reported.add(withFrame(callable(method)));
            } else if (Members.isAbstract(method) || name.equals("getSourceSection")) {
                forwarded.add(callable(method));
            }
        }
        if (reported.isEmpty()) {
            throw Mistake.at(node, "A wrapper would have nothing to report. Add an execute method that is not final.");
        }
        return new Wrapper(node, copies(), reported, forwarded, converter());
    }

    private void checkClass() {
        Members.hierarchy(node).forEach(type -> JavaTypes.resolved(type.getSuperclass(), node));
        if (!types.is(node.asType(), Api.NODE) || !types.is(node.asType(), WrapperApi.INSTRUMENTABLE)) {
            throw Mistake.at(
                    node,
                    "Only a node that tools can watch has a wrapper. Extend Node and implement InstrumentableNode.");
        } else if (Members.isFinal(node) || node.getModifiers().contains(Modifier.SEALED)) {
            throw Mistake.at(node, "The wrapper extends this class. Remove 'final' or 'sealed'.");
        } else if (node.getNestingKind() != NestingKind.TOP_LEVEL && !Members.isStatic(node)) {
            throw Mistake.at(node, "The wrapper cannot extend an inner class. Add 'static'.");
        }
        for (Element type = node; type instanceof TypeElement; type = type.getEnclosingElement()) {
            if (Members.isPrivate(type)) {
                throw Mistake.at(type, "The wrapper is a top-level class, and must see this one. Remove 'private'.");
            }
        }
    }

    private ExecutableElement callable(ExecutableElement method) {
        JavaTypes.resolved(method.getReturnType(), method);
        method.getParameters().forEach(parameter -> JavaTypes.resolved(parameter.asType(), method));
        if (!types.isVisible(method, node)) {
            throw Mistake.at(
                    node,
                    "The wrapper cannot call " + Members.name(method) + ", which "
                            + Members.name(Members.owner(method))
                            + " declares in another package. Make it public, or declare it again here.");
        }
        return method;
    }

    private ExecutableElement withFrame(ExecutableElement method) {
        List<? extends VariableElement> parameters = method.getParameters();
        if (parameters.isEmpty() || !types.is(parameters.get(0).asType(), WrapperApi.VIRTUAL_FRAME)) {
            throw Mistake.at(
                    Members.owner(method).equals(node) ? method : node,
                    "Tools need the frame of " + Members.name(method)
                            + ". Give it a VirtualFrame as its first parameter, or make it final.");
        }
        return method;
    }

    private boolean copies() {
        List<? extends List<? extends VariableElement>> signatures =
                ElementFilter.constructorsIn(node.getEnclosedElements()).stream()
                        .filter(constructor -> !Members.isPrivate(constructor))
                        .map(ExecutableElement::getParameters)
                        .toList();
        if (signatures.stream().anyMatch(List::isEmpty)) {
            return false;
        } else if (signatures.stream()
                .anyMatch(only -> only.size() == 1
                        && types.isSubtype(node.asType(), only.get(0).asType()))) {
            return true;
        }
        throw Mistake.at(
                node,
                "The wrapper has no constructor to call. Add one that is not private, with no parameter or with one "
                        + Members.name(node) + " to copy.");
    }

    private Optional<ExecutableElement> converter() {
        List<ExecutableElement> marked = members.methods(node).stream()
                .filter(method -> Annotation.isPresent(method, WrapperApi.OUTGOING_CONVERTER))
                .toList();
        if (marked.size() > 1) {
            throw Mistake.at(marked.get(1), "A class has one @OutgoingConverter at most. Merge them.");
        }
        for (ExecutableElement method : marked) {
            if (!types.isVisibleToSubclass(method, node)
                    || method.getParameters().size() != 1
                    || !types.same(method.getParameters().get(0).asType(), types.object())
                    || !types.same(method.getReturnType(), types.object())) {
                throw Mistake.at(
                        method, "An @OutgoingConverter takes one Object, returns an Object, and is not private.");
            }
        }
        return marked.stream().findFirst();
    }
}

package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.model.ExecuteMethod;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Specialization;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Declares and calls the private methods that a node's operands pass through. */
final class Paths {
    /** A method and the site that fills it. */
    record Draft(MethodSpec.Builder method, Site site) {
        MethodSpec build() {
            return method.addCode(site.body().build()).build();
        }
    }

    private final Layout layout;
    private final JavaTypes types;
    private final NodeClass node;
    private final TypeMirror general;

    Paths(Layout layout) {
        this.layout = layout;
        this.types = layout.types;
        this.node = layout.node;
        this.general = generalResult();
    }

    /** What the general paths return: the narrowest type that holds every result. */
    TypeMirror general() {
        return general;
    }

    private TypeMirror generalResult() {
        List<TypeMirror> results = node.specializations().stream()
                .map(s -> s.rewriteOn().stream().anyMatch(type -> types.is(type, Api.UNEXPECTED_RESULT))
                        ? types.object()
                        : s.result())
                .toList();
        List<TypeMirror> declared =
                node.executeMethods().stream().map(ExecuteMethod::result).toList();
        if (declared.stream().allMatch(JavaTypes::isVoid)) {
            return declared.get(0);
        }
        List<TypeMirror> fitting = Stream.concat(results.stream().filter(JavaTypes::isPrimitive), declared.stream())
                .filter(candidate -> results.stream().allMatch(result -> types.alwaysIs(result, candidate)))
                .toList();
        return fitting.stream()
                .filter(narrow -> fitting.stream().allMatch(other -> types.alwaysIs(narrow, other)))
                .findFirst()
                .orElseGet(types::object);
    }

    Body body() {
        return new Body(new Names(layout.state.words()));
    }

    boolean specializationsTakeFrame() {
        return node.specializations().stream().anyMatch(Specialization::takesFrame);
    }

    /** A method that takes all operands at their general types. */
    Draft generalPath(String name, boolean takesState) {
        return draft(
                name, specializationsTakeFrame(), takesState, node.operandTypes(), new Site.Outcome(general, false));
    }

    Draft draft(String name, boolean takesFrame, boolean takesState, List<TypeMirror> operands, Site.Outcome outcome) {
        Body body = body();
        MethodSpec.Builder method =
                MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE).returns(TypeName.get(outcome.type()));
        TypeMirror frameType = node.frame();
        Value frame = takesFrame && frameType != null ? parameter(method, body, frameType, "frame") : noFrame();
        if (takesState) {
            layout.state.words().forEach(word -> method.addParameter(int.class, word));
        }
        List<Value> values = new ArrayList<>();
        for (TypeMirror type : operands) {
            values.add(parameter(method, body, type, valueName(node.operands().get(values.size()))));
        }
        if (outcome.mayReject()) {
            method.addException(Api.UNEXPECTED_RESULT);
        }
        Stream<TypeMirror> thrown = node.specializations().stream().flatMap(s -> s.thrown().stream());
        Stream<TypeMirror> thrownByChildren = node.operands().stream()
                .flatMap(operand -> Stream.ofNullable(operand.producer()))
                .flatMap(producer -> producer.generic().thrown().stream());
        Stream.concat(thrown, thrownByChildren).map(TypeName::get).distinct().forEach(method::addException);
        return new Draft(method, new Site(body, frame, values, outcome));
    }

    /** The override of an execute method. Its site holds the operands that the caller passes. */
    Draft override(ExecuteMethod execute) {
        Body body = body();
        MethodSpec.Builder method = node.isMessage()
                ? MethodSpec.methodBuilder(execute.name()).returns(TypeName.get(execute.result()))
                : overriding(execute.element(), execute.result());
        TypeMirror frameType = execute.frame();
        Value frame = frameType == null ? noFrame() : parameter(method, body, frameType, "frame");
        List<TypeMirror> passed = execute.passed(node.operands().size());
        List<Value> values = new ArrayList<>();
        for (Operand operand : node.operands().subList(0, execute.fixedCount())) {
            values.add(parameter(method, body, passed.get(operand.index()), valueName(operand)));
        }
        if (execute.varArgs()) {
            TypeMirror element = execute.values().get(execute.fixedCount());
            Value array = parameter(method, body, types.arrayOf(element), "operands");
            method.varargs();
            for (Operand operand : node.operands().subList(execute.fixedCount(), passed.size())) {
                CodeBlock read = CodeBlock.of("$L[$L]", array.code(), operand.index() - execute.fixedCount());
                values.add(body.declare(element, valueName(operand), read));
            }
        }
        execute.thrown().forEach(type -> method.addException(TypeName.get(type)));
        if (execute.mayReject()) {
            method.addException(Api.UNEXPECTED_RESULT);
        }
        return new Draft(
                method, new Site(body, frame, values, new Site.Outcome(execute.result(), execute.mayReject())));
    }

    static MethodSpec.Builder overriding(ExecutableElement overridden, TypeMirror result) {
        return MethodSpec.methodBuilder(Members.name(overridden))
                .addAnnotation(Override.class)
                .addModifiers(overridden.getModifiers().stream()
                        .filter(modifier -> modifier == Modifier.PUBLIC || modifier == Modifier.PROTECTED)
                        .toList())
                .returns(TypeName.get(result));
    }

    /** Runs the children whose results the site lacks, each through its general execute method. */
    Site runChildren(Site site) {
        Site current = site;
        while (current.operands().size() < node.operands().size()) {
            current = runNextChild(current);
        }
        return current;
    }

    Site runNextChild(Site site) {
        Operand operand = node.operands().get(site.operands().size());
        CodeBlock run =
                run(site, operand, Objects.requireNonNull(operand.producer()).generic());
        return append(site, site.body().declare(operand.type(), valueName(operand), run));
    }

    static Site append(Site site, Value operand) {
        return site.withOperands(
                Stream.concat(site.operands().stream(), Stream.of(operand)).toList());
    }

    CodeBlock run(Site site, Operand operand, ExecuteMethod method) {
        List<Integer> passed = Objects.requireNonNull(operand.producer()).arguments();
        List<TypeMirror> wanted = method.passed(passed.size());
        Stream<CodeBlock> frame =
                Stream.ofNullable(method.frame()).map(type -> layout.conversions.exactly(site.frame(), type));
        Stream<CodeBlock> values = IntStream.range(0, passed.size())
                .mapToObj(i -> layout.conversions.exactly(site.operands().get(passed.get(i)), wanted.get(i)));
        return CodeBlock.of(
                "$L.$L($L)", layout.child(operand), method.name(), Value.commas(Stream.concat(frame, values)));
    }

    /** Returns the result of a {@linkplain #generalPath general path}. */
    void finishWith(Site site, String path, boolean takesState) {
        CodeBlock call = call(site, path, specializationsTakeFrame(), takesState, node.operandTypes());
        layout.conversions.deliver(site.body(), new Value(call, general), site.outcome());
    }

    /** Leaves compiled code, and returns what the slow path does. */
    void finishSlowly(Site site) {
        site.body().deoptimize();
        finishWith(site, layout.specialize, false);
    }

    CodeBlock call(Site site, String name, boolean takesFrame, boolean takesState, List<TypeMirror> operands) {
        List<CodeBlock> arguments = new ArrayList<>();
        if (takesFrame && node.frame() != null) {
            arguments.add(site.frame().code());
        }
        if (takesState) {
            layout.state.words().forEach(word -> arguments.add(CodeBlock.of("$L", word)));
        }
        for (int i = 0; i < operands.size(); i++) {
            arguments.add(layout.conversions.assigned(site.operands().get(i), operands.get(i)));
        }
        return CodeBlock.of("$L($L)", name, Value.commas(arguments.stream()));
    }

    void throwUnsupported(Site site) {
        Stream<CodeBlock> children = node.operands().stream()
                .map(operand -> operand.producer() == null ? CodeBlock.of("null") : layout.child(operand));
        site.body()
                .exit(
                        "throw new $T(this, new $T[] {$L}, new $T[] {$L})",
                        Api.UNSUPPORTED,
                        Api.NODE,
                        Value.commas(children),
                        Object.class,
                        Value.commas(site.operands().stream().map(Value::code)));
    }

    static String valueName(Operand operand) {
        return operand.name().endsWith("Value") ? operand.name() : operand.name() + "Value";
    }

    private Value noFrame() {
        return Value.of(types.nullType(), "null");
    }

    static Value parameter(MethodSpec.Builder method, Body body, TypeMirror type, String wanted) {
        String name = body.local(wanted);
        method.addParameter(TypeName.get(type), name);
        return Value.of(type, "$L", name);
    }
}

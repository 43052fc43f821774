package dev.praline.processor.mirror;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Questions about Java types. An instance serves one processing round. */
public final class JavaTypes {
    private static final Pattern PACKAGE_PREFIX = Pattern.compile("\\b(?:[a-z_][\\w$]*\\.)+(?=\\p{L})");

    private final Types types;
    private final Elements elements;
    private final Map<String, Optional<TypeElement>> byName = new HashMap<>();

    public JavaTypes(Types types, Elements elements) {
        this.types = types;
        this.elements = elements;
    }

    /** Returns the type, or defers its user if the type or a part of it does not exist yet. */
    public static TypeMirror resolved(TypeMirror type, Element user) {
        switch (type.getKind()) {
            case ERROR ->
                throw Location.of(user).missingType("The type " + type + " does not exist. Import or declare it.");
            case ARRAY -> resolved(component(type), user);
            case DECLARED -> ((DeclaredType) type).getTypeArguments().forEach(argument -> resolved(argument, user));
            default -> {}
        }
        return type;
    }

    /** The type as a message shows it, without packages. */
    public static String describe(TypeMirror type) {
        return type.getKind() == TypeKind.NULL
                ? "null"
                : PACKAGE_PREFIX.matcher(TypeName.get(type).toString()).replaceAll("");
    }

    public static String describe(List<? extends TypeMirror> types) {
        return types.stream().map(JavaTypes::describe).collect(Collectors.joining(", ", "(", ")"));
    }

    public static boolean isPrimitive(TypeMirror type) {
        return type.getKind().isPrimitive();
    }

    public static boolean isVoid(TypeMirror type) {
        return type.getKind() == TypeKind.VOID;
    }

    public static boolean isArray(TypeMirror type) {
        return type.getKind() == TypeKind.ARRAY;
    }

    public static TypeMirror component(TypeMirror array) {
        return ((ArrayType) array).getComponentType();
    }

    /** The class or interface of a type, or of a type variable's bound. */
    public Optional<TypeElement> element(TypeMirror type) {
        return erasure(type) instanceof DeclaredType declared
                ? Optional.of((TypeElement) declared.asElement())
                : Optional.empty();
    }

    public Optional<TypeElement> find(String canonicalName) {
        return byName.computeIfAbsent(canonicalName, name -> Optional.ofNullable(elements.getTypeElement(name)));
    }

    public TypeMirror get(ClassName name) {
        return erasure(find(name.canonicalName())
                .orElseThrow(() -> new IllegalStateException(name + " is missing: add praline-framework"))
                .asType());
    }

    public TypeMirror get(Class<?> type) {
        return get(ClassName.get(type));
    }

    public TypeMirror object() {
        return get(ClassName.OBJECT);
    }

    public TypeMirror primitive(TypeKind kind) {
        return types.getPrimitiveType(kind);
    }

    public TypeMirror nullType() {
        return types.getNullType();
    }

    public TypeMirror arrayOf(TypeMirror component) {
        return types.getArrayType(component);
    }

    /** The type of a class literal, or of {@code getClass()} if subclasses are included. */
    public TypeMirror classOf(TypeMirror type, boolean orSubclass) {
        TypeMirror argument = orSubclass ? types.getWildcardType(erasure(type), null) : erasure(type);
        return types.getDeclaredType(element(get(Class.class)).orElseThrow(), argument);
    }

    public TypeMirror erasure(TypeMirror type) {
        return types.erasure(type);
    }

    public TypeMirror boxed(TypeMirror type) {
        return isPrimitive(type) ? types.boxedClass((PrimitiveType) type).asType() : type;
    }

    public boolean same(TypeMirror a, TypeMirror b) {
        return types.isSameType(a, b);
    }

    public boolean same(List<? extends TypeMirror> a, List<? extends TypeMirror> b) {
        return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i)));
    }

    public boolean sameErasure(TypeMirror a, TypeMirror b) {
        return same(erasure(a), erasure(b));
    }

    /** Java's method invocation conversion without boxing. */
    public boolean isSubtype(TypeMirror type, TypeMirror supertype) {
        return isPrimitive(type) == isPrimitive(supertype) && isAssignable(type, supertype);
    }

    /** Java's assignment conversion. */
    public boolean isAssignable(TypeMirror from, TypeMirror to) {
        return !isVoid(from) && !isVoid(to) && types.isAssignable(from, to);
    }

    public boolean is(TypeMirror type, ClassName supertype) {
        return type.getKind() != TypeKind.ERROR && isSubtype(erasure(type), get(supertype));
    }

    /** Whether every guest value of one type is a value of the other. Unlike in Java, an int is not a long. */
    public boolean alwaysIs(TypeMirror type, TypeMirror other) {
        return isPrimitive(other) ? same(type, other) : !isVoid(type) && isAssignable(erasure(type), erasure(other));
    }

    /** Whether some guest value of one type can be a value of the other. */
    public boolean mayBe(TypeMirror type, TypeMirror other) {
        if (isVoid(type) || isVoid(other)) {
            return false;
        }
        TypeMirror a = erasure(boxed(type));
        TypeMirror b = erasure(boxed(other));
        if (isArray(a) && isArray(b) && !isPrimitive(component(a)) && !isPrimitive(component(b))) {
            return mayBe(component(a), component(b));
        }
        return isSubtype(a, b) || isSubtype(b, a) || mayImplement(a, b) || mayImplement(b, a);
    }

    private boolean mayImplement(TypeMirror type, TypeMirror anInterface) {
        return element(anInterface).filter(e -> e.getKind().isInterface()).isPresent()
                && element(type)
                        .filter(e -> !e.getModifiers().contains(Modifier.FINAL))
                        .isPresent();
    }

    /** The one of the types that includes all the others, or else Object. */
    public TypeMirror widest(List<TypeMirror> candidates) {
        return candidates.stream()
                .filter(wide -> candidates.stream().allMatch(type -> alwaysIs(type, wide)))
                .findFirst()
                .orElseGet(this::object);
    }

    public boolean isChecked(TypeMirror exception) {
        return !isSubtype(exception, get(RuntimeException.class)) && !isSubtype(exception, get(Error.class));
    }

    public boolean isSubtypeOfAny(TypeMirror type, List<? extends TypeMirror> supertypes) {
        return supertypes.stream().anyMatch(supertype -> isSubtype(type, supertype));
    }

    /** The type of a field or method as seen through a receiver. A generic method is erased. */
    public TypeMirror memberType(TypeMirror receiver, Element member) {
        TypeMirror seen = member.asType();
        if (receiver.getKind() == TypeKind.DECLARED && !Members.isStatic(member)) {
            seen = types.asMemberOf((DeclaredType) types.capture(receiver), member);
        } else if (receiver.getKind() == TypeKind.TYPEVAR) {
            return memberType(erasure(receiver), member);
        }
        return seen instanceof ExecutableType method
                        && !method.getTypeVariables().isEmpty()
                ? erasure(seen)
                : seen;
    }

    public ExecutableType signature(TypeMirror receiver, ExecutableElement method) {
        return (ExecutableType) memberType(receiver, method);
    }

    /** The signature with which a subclass overrides the method. A generic method keeps its type variables. */
    public ExecutableType inheritedSignature(TypeElement owner, ExecutableElement method) {
        return (ExecutableType) types.asMemberOf((DeclaredType) owner.asType(), method);
    }

    public String packageOf(Element element) {
        return elements.getPackageOf(element).getQualifiedName().toString();
    }

    /** Whether unrelated code in the package of {@code user} may name the element. */
    public boolean isVisible(Element element, Element user) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE) && packageOf(element).equals(packageOf(user)));
    }

    /** Whether the generated subclass of {@code node} inherits or may name the member. */
    public boolean isVisibleToSubclass(Element member, TypeElement node) {
        return isVisible(member, node)
                || (member.getModifiers().contains(Modifier.PROTECTED)
                        && isSubtype(
                                erasure(node.asType()),
                                erasure(Members.owner(member).asType())));
    }

    /** Whether the generated subclass of {@code node} may write the type. */
    public boolean isNameable(TypeMirror type, TypeElement node) {
        if (isArray(type)) {
            return isNameable(component(type), node);
        }
        if (!(type instanceof DeclaredType declared)) {
            return true;
        }
        for (Element e = declared.asElement(); e instanceof TypeElement; e = e.getEnclosingElement()) {
            if (!isVisibleToSubclass(e, node)) {
                return false;
            }
        }
        return declared.getTypeArguments().stream().allMatch(argument -> isNameable(argument, node));
    }
}

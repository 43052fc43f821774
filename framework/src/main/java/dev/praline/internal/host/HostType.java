package dev.praline.internal.host;

import dev.praline.CompilerDirectives.Boundary;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What one context's policy leaves of a Java class: either of its instances, or of its statics and constructors. */
final class HostType {
    /** What a name stands for. Each part is null if there is none. */
    record HostMember(
            HostType owner,
            String name,
            @Nullable Overloads methods,
            @Nullable Overloads getter,
            @Nullable Overloads setter) {
        boolean isReadable() {
            return methods != null || getter != null;
        }
    }

    final Host host;
    final Class<?> javaClass;
    final boolean isStatic;

    // Each is false unless the policy allows containers.
    final boolean isArray;
    final boolean isList;
    final boolean isMap;
    final boolean isIterable;
    final boolean isIterator;

    /** What calling an instance calls. */
    final @Nullable Overloads function;

    final @Nullable Overloads constructors;
    final @Nullable Overloads elementSetter;
    final @Nullable Overloads elementAdder;

    /** The class, its superclasses and then its interfaces, or nothing if it is withheld from guest code. */
    private final Set<Class<?>> lineage = new LinkedHashSet<>();

    private final Map<String, HostMember> members = new ConcurrentHashMap<>();

    HostType(Host host, Class<?> javaClass, boolean isStatic) {
        this.host = host;
        this.javaClass = javaClass;
        this.isStatic = isStatic;
        if (host.policy.allowsAll() || !Reflection.isPartOfIt(javaClass)) {
            collectLineage();
        }
        boolean open = !isStatic && host.policy.allowsContainers();
        this.isArray = open && javaClass.isArray();
        this.isList = open && lineage.contains(List.class);
        this.isMap = open && lineage.contains(Map.class);
        this.isIterable = open && lineage.contains(Iterable.class);
        this.isIterator = open && lineage.contains(Iterator.class);
        this.function = isStatic ? null : findFunction();
        this.constructors = isStatic ? overloads("new", allowed(JavaClass.of(javaClass).constructors)) : null;
        this.elementSetter = findElementSetter();
        this.elementAdder = isList ? ofList("add") : null;
    }

    private void collectLineage() {
        for (Class<?> type = javaClass; type != null; type = type.getSuperclass()) {
            lineage.add(type);
        }
        for (Class<?> type : List.copyOf(lineage)) {
            addInterfacesOf(type);
        }
    }

    private void addInterfacesOf(Class<?> type) {
        for (Class<?> implemented : type.getInterfaces()) {
            if (lineage.add(implemented)) {
                addInterfacesOf(implemented);
            }
        }
    }

    /** A lambda can be called under any policy, as it has no other use. Any other object needs its method allowed. */
    private @Nullable Overloads findFunction() {
        boolean lambda = javaClass.isHidden() && javaClass.isSynthetic();
        for (Class<?> type : lineage) {
            Method method = type.isInterface() && (lambda || type.isAnnotationPresent(FunctionalInterface.class))
                    ? JavaClass.of(type).functionalMethod
                    : null;
            if (method == null) {
                continue;
            }
            List<Operation> called = new ArrayList<>(
                    lambda ? methodsOf(method.getDeclaringClass(), method.getName()) : methods(method.getName()));
            called.removeIf(operation -> lambda
                    ? !operation.calls(method) || !operation.isReachable()
                    : operation.parameters.length != method.getParameterCount());
            if (!called.isEmpty()) {
                return overloads(method.getName(), called);
            }
        }
        return null;
    }

    private @Nullable Overloads findElementSetter() {
        Operation ofArray = isArray ? JavaClass.of(javaClass).elementSetter : null;
        if (ofArray != null) {
            return overloads("set", List.of(ofArray));
        }
        return isList ? ofList("set") : null;
    }

    private @Nullable Overloads ofList(String name) {
        return overloads(name, methodsOf(List.class, name));
    }

    @Boundary
    HostMember member(String name) {
        HostMember member = members.get(name);
        if (member == null) {
            member = resolve(name);
            if (member.isReadable()) {
                // Only those that exist are kept, as guest code can make up any number of names.
                member = Objects.requireNonNullElse(members.putIfAbsent(name, member), member);
            }
        }
        return member;
    }

    private HostMember resolve(String name) {
        Overloads methods = overloads(name, methods(name));
        for (Class<?> type : lineage) {
            Operation getter = JavaClass.of(type).getters.get(name);
            if (getter != null && isUsable(getter)) {
                Operation setter = JavaClass.of(type).setters.get(name);
                return new HostMember(
                        this,
                        name,
                        methods,
                        overloads(name, List.of(getter)),
                        setter == null ? null : overloads(name, List.of(setter)));
            }
        }
        return new HostMember(this, name, methods, null, null);
    }

    /** Of the declarations with the same parameters, any that is allowed will do, as the call is a virtual one. */
    private List<Operation> methods(String name) {
        Map<List<Class<?>>, Operation> found = new LinkedHashMap<>();
        for (Class<?> type : lineage) {
            boolean inherits = !isStatic || type == javaClass || !type.isInterface();
            for (Operation method : methodsOf(type, name)) {
                if (inherits && isUsable(method)) {
                    found.putIfAbsent(List.of(method.parameters), method);
                }
            }
        }
        return List.copyOf(found.values());
    }

    private static List<Operation> methodsOf(Class<?> type, String name) {
        return JavaClass.of(type).methods.getOrDefault(name, List.of());
    }

    private List<Operation> allowed(List<Operation> operations) {
        return operations.stream().filter(this::isUsable).toList();
    }

    private boolean isUsable(Operation operation) {
        return operation.takesReceiver != isStatic && operation.isAllowedBy(host.policy) && operation.isReachable();
    }

    private @Nullable Overloads overloads(String name, List<Operation> operations) {
        return operations.isEmpty() ? null : new Overloads(host, javaClass, name, operations);
    }

    /** In alphabetical order. */
    @Boundary
    Object[] memberNames() {
        Set<String> names = new TreeSet<>();
        for (Class<?> type : lineage) {
            names.addAll(JavaClass.of(type).methods.keySet());
            names.addAll(JavaClass.of(type).getters.keySet());
        }
        names.removeIf(name -> !member(name).isReadable());
        return names.toArray();
    }
}

package dev.praline.embed;

import dev.praline.internal.host.Reflection;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What guest code may do with Java objects. Whatever a policy does not allow, guest code can only hold and hand back.
 *
 * <p>A member is judged by the class or interface that declares it, so allowing a class does not allow what it inherits.
 * Under every policy but {@link #ALL}, the objects of reflection have no members, and no object has {@code getClass}.
 */
public final class HostAccess {
    /** The default: guest code can use members marked with {@link Export}, and call the lambdas that it is given. */
    public static final HostAccess EXPLICIT = new HostAccess(false, false, Set.of(), Map.of());

    /** Every public class and member, reflection included. Guest code can then do all that the application can. */
    public static final HostAccess ALL = new HostAccess(true, true, Set.of(), Map.of());

    private final boolean all;
    private final boolean containers;

    /** Members, and classes that stand for all the members that they declare. */
    private final Set<Object> allowed;

    private final Map<String, Class<?>> named;

    /** Lets guest code use a public method, constructor or field, and the methods that override it. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.FIELD})
    public @interface Export {}

    private HostAccess(boolean all, boolean containers, Set<Object> allowed, Map<String, Class<?>> named) {
        this.all = all;
        this.containers = containers;
        this.allowed = allowed;
        this.named = named;
    }

    /** Starts from {@link #EXPLICIT}. */
    public static Builder newBuilder() {
        return new Builder();
    }

    /** Whether this is {@link #ALL}. */
    public boolean allowsAll() {
        return all;
    }

    /** Whether guest code can read and change the contents of arrays, lists, maps, iterables and iterators. */
    public boolean allowsContainers() {
        return containers;
    }

    /** Whether guest code can use this member. */
    public <M extends AccessibleObject & Member> boolean allows(M member) {
        // The compiler declares synthetic bridges to some inherited methods, such as those of a class that is not
        // public.
        return Modifier.isPublic(member.getModifiers())
                && (all
                        || (allowed.contains(member.getDeclaringClass()) && !member.isSynthetic())
                        || allowed.contains(member)
                        || member.isAnnotationPresent(Export.class));
    }

    /** The classes that guest code can name, by their binary names. Under {@link #ALL}, it can name any. */
    public Map<String, Class<?>> namedClasses() {
        return named;
    }

    /** Collects what a policy allows. Its methods throw {@link IllegalArgumentException} for a part of reflection. */
    public static final class Builder {
        private final Set<Object> allowed = new HashSet<>();
        private final Map<String, Class<?>> named = new HashMap<>();
        private boolean containers;

        private Builder() {}

        /** Both {@link #allowLookup} and {@link #allowMembersOf}. */
        public Builder allowClass(Class<?>... types) {
            return allowLookup(types).allowMembersOf(types);
        }

        /** Lets guest code name these classes, and so reach those of their constructors and statics that are allowed. */
        public Builder allowLookup(Class<?>... types) {
            for (Class<?> type : types) {
                named.put(checked(type).getName(), type);
            }
            return this;
        }

        /** Allows the public members that these classes or interfaces declare themselves. */
        public Builder allowMembersOf(Class<?>... types) {
            for (Class<?> type : types) {
                allowed.add(checked(type));
            }
            return this;
        }

        /** Allows one public method, constructor or field, as {@link Export} does. */
        public Builder allowMember(Member member) {
            if (!Modifier.isPublic(member.getModifiers())) {
                throw new IllegalArgumentException(member + " is not public");
            }
            checked(member.getDeclaringClass());
            allowed.add(member);
            return this;
        }

        /** Lets guest code read and change the contents of any array, list, map, iterable or iterator that it gets. */
        public Builder allowContainers() {
            containers = true;
            return this;
        }

        public HostAccess build() {
            return new HostAccess(false, containers, Set.copyOf(allowed), Map.copyOf(named));
        }

        private static Class<?> checked(Class<?> type) {
            if (Reflection.isPartOfIt(type)) {
                throw new IllegalArgumentException(type.getName()
                        + " leads to every other class. If guest code is to have that, use HostAccess.ALL.");
            }
            return type;
        }
    }
}

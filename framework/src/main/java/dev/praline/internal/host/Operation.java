package dev.praline.internal.host;

import dev.praline.embed.HostAccess;
import dev.praline.exception.HostException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A call of one method or constructor, or a read or write of one field. It is linked when it is first chosen. */
final class Operation {
    private enum Kind {
        CALL,
        READ,
        WRITE,
        WRITE_ELEMENT
    }

    /** Without the receiver. */
    final Class<?>[] parameters;

    final boolean takesReceiver;
    final boolean isVarargs;

    private final Kind kind;

    /** A member, or an array class. */
    private final Object subject;

    private volatile JavaType @Nullable [] parameterTypes;
    private volatile @Nullable Invoker invoker;

    private Operation(Kind kind, Object subject, Class<?>... parameters) {
        this.kind = kind;
        this.subject = subject;
        this.parameters = parameters;
        this.takesReceiver = !(subject instanceof Member member)
                || !(member instanceof Constructor || Modifier.isStatic(member.getModifiers()));
        this.isVarargs = subject instanceof Executable executable && executable.isVarArgs();
    }

    static Operation calling(Executable executable) {
        return new Operation(Kind.CALL, executable, executable.getParameterTypes());
    }

    static Operation reading(Field field) {
        return new Operation(Kind.READ, field);
    }

    static Operation writing(Field field) {
        return new Operation(Kind.WRITE, field, field.getType());
    }

    static Operation writingElementOf(Class<?> array) {
        return new Operation(Kind.WRITE_ELEMENT, array, int.class, array.getComponentType());
    }

    boolean calls(Method method) {
        return subject.equals(method);
    }

    boolean isAllowedBy(HostAccess policy) {
        boolean allowed = subject instanceof Field field ? policy.allows(field) : policy.allows((Executable) subject);
        return allowed && (policy.allowsAll() || !Reflection.isWithheld((Member) subject));
    }

    /** Whether Java's own rules let the framework use it. A class that is not public must be in an open package. */
    boolean isReachable() {
        return ((AccessibleObject) subject).trySetAccessible();
    }

    JavaType[] parameterTypes() {
        JavaType[] types = parameterTypes;
        if (types == null) {
            Type[] generic = parameters;
            if (subject instanceof Executable executable
                    && executable.getGenericParameterTypes().length == parameters.length) {
                generic = executable.getGenericParameterTypes();
            } else if (kind == Kind.WRITE) {
                generic = new Type[] {((Field) subject).getGenericType()};
            }
            types = JavaType.allOf(generic);
            parameterTypes = types;
        }
        return types;
    }

    Invoker invoker() {
        Invoker linked = invoker;
        if (linked == null) {
            linked = new Invoker(link(), takesReceiver);
            invoker = linked;
        }
        return linked;
    }

    private MethodHandle link() {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        try {
            return switch (kind) {
                case CALL ->
                    subject instanceof Method method
                            ? lookup.unreflect(method).asFixedArity()
                            : lookup.unreflectConstructor((Constructor<?>) subject)
                                    .asFixedArity();
                case READ -> lookup.unreflectGetter((Field) subject);
                case WRITE -> lookup.unreflectSetter((Field) subject);
                case WRITE_ELEMENT -> MethodHandles.arrayElementSetter((Class<?>) subject);
            };
        } catch (IllegalAccessException e) {
            throw new HostException(e, null);
        }
    }

    /** The parameters, as an error message lists them. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (Class<?> parameter : parameters) {
            text.add(parameter.getSimpleName());
        }
        return isVarargs ? text.toString().replace("[])", "...)") : text.toString();
    }
}

package dev.praline.internal.host;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.Safepoint;
import dev.praline.embed.HostAccess;
import dev.praline.exception.CancelledException;
import dev.praline.exception.GuestException;
import dev.praline.exception.HostException;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.Surroundings;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.NullValue;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.nodes.Node;
import dev.praline.strings.GuestString;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The Java side of one context. */
public final class Host implements Surroundings {
    /** Also the result of a void method. */
    static final NullValue NULL = new NullValue("null");

    private static final int MAX_DESCRIPTION = 60;

    final ContextState context;
    final HostAccess policy;

    private final @Nullable ClassLoader applicationLoader;
    private final Map<Class<?>, HostType> instanceTypes = new ConcurrentHashMap<>();
    private final Map<Class<?>, HostType> staticTypes = new ConcurrentHashMap<>();
    private final SharedBindings bindings = new SharedBindings();
    private final Map<String, Object> symbols = new ConcurrentHashMap<>();
    private volatile @Nullable HostClassPath classPath;

    /** Saves the look-up for a run of objects of one class. Any thread's value will do. */
    private @Nullable HostType latestType;

    /** Guest code asked for something of the host that it cannot have. */
    private static final class Refusal extends GuestException {
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }

    public Host(ContextState context, HostAccess policy, @Nullable ClassLoader applicationLoader) {
        this.context = context;
        this.policy = policy;
        this.applicationLoader = applicationLoader;
    }

    @Override
    public Object polyglotBindings() {
        return bindings;
    }

    @Override
    public boolean isHostLookupAllowed() {
        return policy.allowsAll() || !policy.namedClasses().isEmpty();
    }

    /** A name that is not allowed reaches no class loader, so guest code cannot learn whether the class exists. */
    @Override
    public Object lookupHostSymbol(String name) {
        Object symbol = symbols.get(name);
        if (symbol == null) {
            Class<?> type =
                    policy.allowsAll() ? load(name) : policy.namedClasses().get(name);
            if (type == null) {
                throw new Refusal("Access to the host class " + name + " is not allowed");
            }
            symbol = symbolOf(type);
            symbols.put(name, symbol);
        }
        return symbol;
    }

    private Class<?> load(String name) {
        try {
            return Class.forName(name, false, classPath == null ? applicationLoader : classPath);
        } catch (ClassNotFoundException e) {
            throw new Refusal("There is no host class " + name);
        } catch (LinkageError e) {
            throw new HostException(e, null);
        }
    }

    /** The value through which guest code reaches a class's constructors and static members. */
    public Object symbolOf(Class<?> type) {
        return new HostObject(type, typeOf(type, true));
    }

    @Override
    public synchronized void addToHostClassPath(Path entry) {
        if (!policy.allowsAll()) {
            throw new Refusal("Adding to the host class path is not allowed");
        } else if (!Files.exists(entry)) {
            throw new Refusal("Cannot add " + entry + " to the host class path: there is no such file");
        }
        HostClassPath path = classPath == null ? new HostClassPath(applicationLoader) : classPath;
        try {
            path.add(entry);
        } catch (IOException e) {
            throw new HostException(e, null);
        }
        classPath = path;
    }

    /** Closes the files that guest code added to its class path. */
    public void dispose() {
        try {
            if (classPath != null) {
                classPath.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a Java value crosses the border as it is, and belongs to no context. */
    static boolean isPlain(@Nullable Object value) {
        return value instanceof Long
                || value instanceof Integer
                || value instanceof String
                || value instanceof Double
                || value instanceof Boolean
                || value instanceof GuestString
                || value instanceof Character
                || (value instanceof Number && InteropLibrary.isValidValue(value) && !(value instanceof GuestObject));
    }

    @Override
    @Boundary
    public Object asGuestValue(@Nullable Object value) {
        if (value == null) {
            return NULL;
        } else if (isPlain(value)) {
            return value;
        }
        HostType latest = latestType;
        return latest != null && latest.javaClass == value.getClass() ? new HostObject(value, latest) : wrap(value);
    }

    private Object wrap(Object value) {
        GuestValue behind = Views.valueBehind(value);
        if (behind != null && behind.context == context) {
            return behind.guest;
        } else if (value instanceof GuestValue foreign) {
            return asGuestValue(foreign.forAnotherContext());
        }
        Adapter adapter = Adapter.find(value, this);
        if (adapter != null) {
            return adapter.adapt(value, this);
        } else if (value instanceof GuestObject && !(value instanceof Throwable)) {
            // An error is left out, as it may hold the values of any context.
            return value;
        }
        HostType type = typeOf(value.getClass(), false);
        if (!Views.mayBeView(value)) {
            latestType = type;
        }
        return new HostObject(value, type);
    }

    private HostType typeOf(Class<?> javaClass, boolean isStatic) {
        Map<Class<?>, HostType> types = isStatic ? staticTypes : instanceTypes;
        HostType type = types.get(javaClass);
        if (type == null) {
            type = new HostType(this, javaClass, isStatic);
            type = Objects.requireNonNullElse(types.putIfAbsent(javaClass, type), type);
        }
        return type;
    }

    /** The most natural Java value for a guest one. */
    @Boundary
    public @Nullable Object toJava(Object guest) {
        try {
            return toJava(guest, JavaType.OBJECT);
        } catch (UnsupportedTypeException e) {
            throw CompilerDirectives.shouldNotReachHere(e);
        }
    }

    @Nullable
    Object toJava(Object guest, JavaType type) throws UnsupportedTypeException {
        InteropLibrary library = InteropLibrary.getUncached(guest);
        Conversion conversion = type.conversionOf(guest, library);
        try {
            if (conversion != null) {
                return conversion.convert(guest, library, type, this);
            }
        } catch (UnsupportedMessageException e) {
            throw UnsupportedTypeException.create(new Object[] {guest}, misfit(guest, type), e);
        }
        throw UnsupportedTypeException.create(new Object[] {guest}, misfit(guest, type));
    }

    private static String misfit(Object guest, JavaType type) {
        return describe(guest) + " cannot be converted to " + type.raw.getTypeName();
    }

    /** A short text for an error message. It runs no guest code. */
    static String describe(Object guest) {
        InteropLibrary library = InteropLibrary.getUncached(guest);
        String text = library.toDisplayString(guest, false).toString();
        text = text.length() <= MAX_DESCRIPTION ? text : text.substring(0, MAX_DESCRIPTION) + "...";
        return library.isString(guest) ? '"' + text + '"' : text;
    }

    /**
     * What guest code gets for something that Java code threw. This context's own errors carry on as they were, as does
     * whatever no guest may catch.
     */
    @Boundary
    public RuntimeException failure(Throwable thrown, @Nullable Node location) {
        if (thrown instanceof VirtualMachineError error) {
            throw error;
        }
        // Stopping a call may make Java code fail, as by interrupting its wait.
        Safepoint.poll(location);
        if (thrown instanceof CancelledException stop) {
            return stop;
        }
        return context.hasEscaped(thrown) ? (RuntimeException) thrown : new HostException(thrown, location);
    }
}

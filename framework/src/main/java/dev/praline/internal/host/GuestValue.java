package dev.praline.internal.host;

import dev.praline.CallTarget;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.Entry;
import dev.praline.internal.embed.LanguageSession;
import dev.praline.interop.InteropException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.source.SourceSection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Value}. This class adds conversions, calls and members. */
public final class GuestValue extends ContainerValue implements Views.View {
    static final String NOT_CALLABLE = "cannot be called";

    /** By then the function has compiled code of its own, and a second compilation will pay. */
    private static final int HOT_CALLS = 20_000;

    private record HotCall(CallTarget target, int arity) {}

    // Threads race on these, which at worst makes two targets.
    private int calls;
    private @Nullable HotCall hotCall;

    public GuestValue(ContextState context, @Nullable LanguageSession language, Object guest) {
        super(context, language, guest);
    }

    @Override
    public GuestValue value() {
        return this;
    }

    @Override
    @SuppressWarnings("unchecked") // For a primitive type, T is its box.
    public <T> @Nullable T as(Class<T> type) {
        return (T) as(type == Object.class ? JavaType.OBJECT : JavaType.of(type));
    }

    @Override
    @SuppressWarnings("unchecked") // The view converts each element.
    public <E> List<E> asList(Class<E> elementType) {
        return (List<E>) asView(new JavaType(List.class, JavaType.of(elementType)));
    }

    @Override
    @SuppressWarnings("unchecked") // The view converts each entry.
    public <K, V> Map<K, V> asMap(Class<K> keyType, Class<V> valueType) {
        return (Map<K, V>) asView(new JavaType(Map.class, JavaType.of(keyType), JavaType.of(valueType)));
    }

    private Object asView(JavaType type) {
        Object view = as(type);
        if (view == null) {
            throw isNot("a " + type.raw.getSimpleName());
        }
        return view;
    }

    @Nullable
    Object as(JavaType type) {
        if (guest.getClass() == type.boxed && Host.isPlain(guest)) {
            return guest;
        } else if (type.raw == Value.class) {
            return this;
        } else if (type.raw == Object.class && isPlain()) {
            return toPlain();
        } else if (isPlain() && !(guest instanceof HostObject)) {
            return convert(type);
        }
        return send("cannot be converted", library -> Optional.ofNullable(convert(type)))
                .orElse(null);
    }

    private @Nullable Object convert(JavaType type) {
        try {
            return context.host().toJava(guest, type);
        } catch (UnsupportedTypeException e) {
            throw new ClassCastException(e.getMessage());
        }
    }

    @Override
    public boolean canExecute() {
        return ask(library -> library.isExecutable(guest));
    }

    /** Written out, so that the hottest way in allocates no lambda and has call sites of its own. */
    @Override
    public GuestValue execute(@Nullable Object... arguments) {
        // Small enough for a JIT to inline, so that a result that is unwrapped at once needs no wrapper.
        return valueOf(call(arguments));
    }

    private Object call(@Nullable Object[] arguments) {
        Entry entry = context.enter();
        try {
            HotCall call = hotCall;
            return call != null && call.arity == arguments.length
                    ? call.target.call(arguments)
                    : executeCold(arguments);
        } catch (InteropException e) {
            throw refusal(NOT_CALLABLE, e);
        } catch (GuestException | StackOverflowError | OutOfMemoryError e) {
            throw ContextState.failure(entry, e);
        } finally {
            try {
                context.leave(entry);
            } catch (StackOverflowError noRoom) {
                entry.abandoned = true;
            }
        }
    }

    private Object executeCold(@Nullable Object[] arguments) throws InteropException {
        if (hotCall == null && ++calls >= HOT_CALLS && context.engine().compiles()) {
            hotCall = new HotCall(HostCallRoot.create(this, arguments.length), arguments.length);
        }
        return library().execute(guest, toGuest(arguments));
    }

    @Override
    public boolean canInstantiate() {
        return ask(library -> library.isInstantiable(guest));
    }

    @Override
    public Value newInstance(@Nullable Object... arguments) {
        return valueOf(send("cannot be instantiated", library -> library.instantiate(guest, toGuest(arguments))));
    }

    @Override
    public boolean hasMembers() {
        return ask(library -> library.hasMembers(guest));
    }

    @Override
    public boolean hasMember(String name) {
        return ask(library -> library.isMemberExisting(guest, name));
    }

    /** The launcher uses this, so it is a class: linking a first lambda would add to every start. */
    @Override
    public @Nullable GuestValue getMember(String name) {
        Message<Optional<GuestValue>> read = new Message<>() {
            @Override
            public Optional<GuestValue> send(InteropLibrary library) throws InteropException {
                if (library.hasMembers(guest) && !library.isMemberReadable(guest, name)) {
                    return Optional.empty();
                }
                return Optional.of(valueOf(library.readMember(guest, name)));
            }
        };
        return send("has no members", read).orElse(null);
    }

    @Override
    public Set<String> getMemberKeys() {
        return send("has no members", library -> {
            Object names = library.getMembers(guest);
            InteropLibrary any = InteropLibrary.getUncached();
            Set<String> keys = new LinkedHashSet<>();
            for (long i = 0, size = any.getArraySize(names); i < size; i++) {
                keys.add(any.asString(any.readArrayElement(names, i)));
            }
            return Collections.unmodifiableSet(keys);
        });
    }

    @Override
    public boolean canPutMember(String name) {
        return ask(library -> library.isMemberWritable(guest, name));
    }

    @Override
    public void putMember(String name, @Nullable Object value) {
        send("has no members that can be written", library -> {
            library.writeMember(guest, name, toGuest(value));
            return true;
        });
    }

    @Override
    public boolean removeMember(String name) {
        return send("has no members that can be removed", library -> {
            if (library.hasMembers(guest) && !library.isMemberExisting(guest, name)) {
                return false;
            }
            library.removeMember(guest, name);
            return true;
        });
    }

    @Override
    public boolean canInvokeMember(String name) {
        return ask(library -> library.isMemberInvocable(guest, name));
    }

    @Override
    public GuestValue invokeMember(String name, @Nullable Object... arguments) {
        return valueOf(send(
                "has no members that can be called", library -> library.invokeMember(guest, name, toGuest(arguments))));
    }

    @Override
    public @Nullable Value getMetaObject() {
        return ask(library -> library.hasMetaObject(guest))
                ? valueOf(send("has no type", library -> library.getMetaObject(guest)))
                : null;
    }

    @Override
    public @Nullable SourceSection getSourceLocation() {
        return ask(library -> library.hasSourceLocation(guest))
                ? send("has no location", library -> library.getSourceLocation(guest))
                : null;
    }
}

package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.profiles.BranchProfile;

/**
 * What one site does with the values of other languages: it sends the messages, imports the results, and turns a
 * refusal into a guest error. A language subclasses it once, and makes one when a site meets its first such value.
 */
public abstract class ForeignNode extends ImportNode {
    private final BranchProfile failed;
    private final BranchProfile invokes;
    private final BranchProfile notInvocable;

    @Child
    private InteropLibrary receivers;

    @Child
    private InteropLibrary operands;

    /** A member between its receiver's evaluation and its call. Compiled code does not allocate it. */
    private record Method(Object receiver, String name) implements GuestObject {}

    /** @param cached false for a shared instance outside any tree */
    protected ForeignNode(Object nullValue, boolean cached) {
        super(nullValue, cached);
        this.failed = profile();
        this.invokes = profile();
        this.notInvocable = profile();
        this.receivers = library();
        this.operands = library();
    }

    /** The guest error for a refusal. The message, such as "Cannot call f: ...", has no full stop. */
    protected abstract RuntimeException error(InteropException refusal, String message);

    /** The site's library, for the messages that have no method here. */
    public final InteropLibrary receivers() {
        return receivers;
    }

    /** Executes the callee, or instantiates it if it can only be instantiated. */
    public final Object call(Object callee, Object[] arguments) {
        if (callee instanceof Method method) {
            invokes.enter();
            return invoke(method.receiver, method.name, arguments);
        }
        try {
            return importValue(
                    receivers.isExecutable(callee)
                            ? receivers.execute(callee, arguments)
                            : receivers.instantiate(callee, arguments));
        } catch (InteropException e) {
            throw refused(e, "call", callee);
        }
    }

    /** What {@link #call} takes for {@code receiver.name(...)}. It is of no use for anything else. */
    public final Object method(Object receiver, String name) {
        return new Method(receiver, name);
    }

    private Object invoke(Object receiver, String name, Object[] arguments) {
        try {
            return importValue(receivers.invokeMember(receiver, name, arguments));
        } catch (UnsupportedMessageException | UnknownIdentifierException e) {
            notInvocable.enter();
        } catch (InteropException e) {
            throw refused(e, "call", name);
        }
        return call(readMember(receiver, name), arguments);
    }

    public final Object instantiate(Object type, Object... arguments) {
        try {
            return importValue(receivers.instantiate(type, arguments));
        } catch (InteropException e) {
            throw refused(e, "instantiate", type);
        }
    }

    public final Object readMember(Object receiver, String name) {
        try {
            return importValue(receivers.readMember(receiver, name));
        } catch (InteropException e) {
            throw refused(e, "read a member of", receiver);
        }
    }

    public final void writeMember(Object receiver, String name, Object value) {
        try {
            receivers.writeMember(receiver, name, value);
        } catch (InteropException e) {
            throw refused(e, "write a member of", receiver);
        }
    }

    /** {@code receiver[key]}: an array's element, or else a hash's entry, or else a member. */
    public final Object readIndex(Object receiver, Object key) {
        try {
            if (isElement(receiver, key)) {
                return importValue(receivers.readArrayElement(receiver, operands.asLong(key)));
            }
            return receivers.hasHashEntries(receiver)
                    ? importValue(receivers.readHashValue(receiver, key))
                    : readMember(receiver, memberName(key));
        } catch (InteropException e) {
            throw refused(e, "read from", receiver);
        }
    }

    /** {@code receiver[key] = value}, in the place that {@link #readIndex} reads. */
    public final void writeIndex(Object receiver, Object key, Object value) {
        try {
            if (isElement(receiver, key)) {
                receivers.writeArrayElement(receiver, operands.asLong(key), value);
            } else if (receivers.hasHashEntries(receiver)) {
                receivers.writeHashEntry(receiver, key, value);
            } else {
                writeMember(receiver, memberName(key), value);
            }
        } catch (InteropException e) {
            throw refused(e, "write to", receiver);
        }
    }

    private boolean isElement(Object receiver, Object key) {
        return receivers.hasArrayElements(receiver) && operands.fitsInLong(key);
    }

    private String memberName(Object key) throws UnsupportedMessageException {
        return operands.isString(key) ? operands.asString(key) : InteropLibrary.display(key);
    }

    /** Whether two foreign values are one object, or are equal numbers that the language could not import. */
    public final boolean areEqual(Object left, Object right) {
        try {
            if (receivers.fitsInDouble(left) && operands.fitsInDouble(right)) {
                return receivers.asDouble(left) == operands.asDouble(right);
            }
            return left == right || receivers.isIdentical(left, right, operands);
        } catch (InteropException e) {
            throw refused(e, "compare", left);
        }
    }

    private RuntimeException refused(InteropException refusal, String verb, Object subject) {
        failed.enter();
        return describe(refusal, verb, subject);
    }

    @Boundary
    private RuntimeException describe(InteropException refusal, String verb, Object subject) {
        return error(refusal, "Cannot " + verb + " " + InteropLibrary.display(subject) + ": " + refusal.getMessage());
    }
}

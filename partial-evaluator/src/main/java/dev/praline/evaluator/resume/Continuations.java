package dev.praline.evaluator.resume;

import dev.praline.evaluator.jvm.MethodCode;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Keeps one continuation for each loop header that needed one, with the class of its method. */
final class Continuations {
    /** The copy of a longer method might not fit in a class, and HotSpot would compile neither of them. */
    private static final int MAX_METHOD_BYTES = 12_000;

    private static final ClassValue<Map<AbstractInsnNode, Optional<Continuation>>> BY_HEADER = new ClassValue<>() {
        @Override
        protected Map<AbstractInsnNode, Optional<Continuation>> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private Continuations() {}

    /** Does nothing but have this class initialized. */
    static void initialize() {}

    /** The continuation from the activation's instruction on, or null if the resumer has to go on by itself. */
    static @Nullable Continuation at(Activation frame) {
        MethodCode code = frame.code;
        try {
            Map<AbstractInsnNode, Optional<Continuation>> known =
                    BY_HEADER.get(code.method().getDeclaringClass());
            Optional<Continuation> continuation = known.get(code.instruction(frame.index));
            if (continuation == null) {
                continuation = write(frame);
                known.put(code.instruction(frame.index), continuation);
            }
            return continuation.orElse(null);
        } catch (StackOverflowError noRoom) {
            // The loop itself may need no more stack than it has.
            return null;
        }
    }

    private static Optional<Continuation> write(Activation frame) {
        try {
            return canCopy(frame.code)
                    ? Optional.of(new ContinuationWriter(frame.code).write(frame))
                    : Optional.empty();
        } catch (LimitExceededException | MethodTooLargeException | ClassTooLargeException tooComplex) {
            return Optional.empty();
        }
    }

    /** The copy also relies on a "dup" after each "new", which javac always writes and other compilers may not. */
    private static boolean canCopy(MethodCode code) {
        for (int index = 0; index < code.size(); index++) {
            boolean creates = code.instruction(index).getOpcode() == Opcodes.NEW;
            if (code.offset(index) > MAX_METHOD_BYTES
                    || (creates && code.instruction(index + 1).getOpcode() != Opcodes.DUP)) {
                return false;
            }
        }
        return true;
    }
}

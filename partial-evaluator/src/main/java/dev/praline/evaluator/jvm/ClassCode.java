package dev.praline.evaluator.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** The methods of one class, read from its class file on first use. */
final class ClassCode {
    private static final ClassValue<ClassCode> CLASSES = new ClassValue<>() {
        @Override
        protected ClassCode computeValue(Class<?> type) {
            return new ClassCode(type);
        }
    };

    private final Map<Executable, Optional<MethodCode>> methods = new ConcurrentHashMap<>();
    private final byte @Nullable [] bytes;
    private final MethodHandles.@Nullable Lookup lookup;

    private ClassCode(Class<?> type) {
        lookup = type.isHidden() ? null : privateLookup(type);
        bytes = lookup == null ? null : read(type);
    }

    static ClassCode of(Class<?> type) {
        return CLASSES.get(type);
    }

    private static MethodHandles.@Nullable Lookup privateLookup(Class<?> type) {
        try {
            return Lookups.in(type);
        } catch (IllegalAccessException notOpen) {
            return null;
        }
    }

    private static byte @Nullable [] read(Class<?> type) {
        try (InputStream in = type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException unreadable) {
            return null;
        }
    }

    @Nullable
    MethodCode code(Executable method) {
        Optional<MethodCode> known = methods.get(method);
        if (known == null) {
            known = Optional.ofNullable(parse(method));
            Optional<MethodCode> raced = methods.putIfAbsent(method, known);
            known = raced == null ? known : raced;
        }
        return known.orElse(null);
    }

    private @Nullable MethodCode parse(Executable method) {
        if (bytes == null || lookup == null) {
            return null;
        }
        try {
            MethodReader reader = new MethodReader(bytes, method);
            MethodNode node = reader.read();
            return node == null || node.instructions.size() == 0
                    ? null
                    : new MethodCode(method, node, reader.offsets, new Linker(lookup));
        } catch (IllegalArgumentException | LinkageError unknownVersionOrMissingClass) {
            return null;
        }
    }

    /** Reads one method, and the byte offset of each of its instructions, which ASM's tree does not keep. */
    private static final class MethodReader extends ClassReader {
        final List<Integer> offsets = new ArrayList<>();
        private final String wantedName;
        private final String wantedDescriptor;
        private @Nullable MethodNode found;

        MethodReader(byte[] bytes, Executable method) {
            super(bytes);
            wantedName = method instanceof Method ? method.getName() : "<init>";
            wantedDescriptor = Members.descriptor(method);
        }

        @Override
        protected void readBytecodeInstructionOffset(int offset) {
            offsets.add(offset);
        }

        @Nullable
        MethodNode read() {
            accept(
                    new org.objectweb.asm.ClassVisitor(Opcodes.ASM9) {
                        @Override
                        public @Nullable MethodNode visitMethod(
                                int access, String name, String descriptor, String signature, String[] exceptions) {
                            if (!name.equals(wantedName) || !descriptor.equals(wantedDescriptor)) {
                                return null;
                            }
                            found = new MethodNode(access, name, descriptor, null, null);
                            return found;
                        }
                    },
                    SKIP_FRAMES);
            return found;
        }
    }
}

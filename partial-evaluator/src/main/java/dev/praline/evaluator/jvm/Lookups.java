package dev.praline.evaluator.jvm;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Field;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Gets all the rights of a class whose package is open to the evaluator. Linking a lambda takes them all, and a lookup
 * that comes from another module or class loader lacks one. A class that is defined in the open package has it.
 */
final class Lookups {
    private static final String DONOR = "$PralineLookup";
    private static final String FIELD = "LOOKUP";
    private static final String LOOKUP = Type.getDescriptor(Lookup.class);

    private Lookups() {}

    static Lookup in(Class<?> type) throws IllegalAccessException {
        Lookups.class.getModule().addReads(type.getModule());
        Lookup foreign = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
        if (foreign.hasFullPrivilegeAccess()) {
            return foreign;
        }
        try {
            Field field = donorBeside(foreign).getDeclaredField(FIELD);
            field.setAccessible(true);
            return MethodHandles.privateLookupIn(type, (Lookup) field.get(null));
        } catch (NoSuchFieldException | LinkageError | SecurityException refused) {
            // The class is signed, for one. Its methods that make lambdas stay calls.
            return foreign;
        }
    }

    /** The name is new each time, because threads and other copies of the evaluator may race for one class. */
    private static Class<?> donorBeside(Lookup lookup) throws IllegalAccessException {
        String name = Type.getInternalName(lookup.lookupClass()) + DONOR + System.identityHashCode(lookup);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, name, null, "java/lang/Object", null);
        writer.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, FIELD, LOOKUP, null, null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/invoke/MethodHandles", "lookup", "()" + LOOKUP, false);
        code.visitFieldInsn(Opcodes.PUTSTATIC, name, FIELD, LOOKUP);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        return lookup.defineClass(writer.toByteArray());
    }
}

package dev.praline.evaluator.emit;

import dev.praline.evaluator.jvm.Kind;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A hidden class that is being written. Its constants come as class data and go into static final fields, which every
 * JIT folds. Dynamic constants would not do: older JITs refuse a method with an unresolved one.
 */
public final class HiddenClass {
    private static final String PACKAGE = "dev/praline/evaluator/emit/";
    private static final int MAX_NAME_LENGTH = 60;

    private final ClassWriter writer;
    private final String name;
    private final Class<?> superclass;
    private final List<Object> constants = new ArrayList<>();
    private final Map<Object, Integer> indices = new IdentityHashMap<>();

    /**
     * Starts a class.
     *
     * @param title any text, from which the name that stack traces and profilers show is made
     * @param superclass a public class with a constructor that takes nothing
     */
    public HiddenClass(String title, Class<?> superclass) {
        this(title, superclass, new ClassWriter(ClassWriter.COMPUTE_MAXS));
    }

    /** Starts a class whose frames are computed, for code that needs no type of a reference where paths meet. */
    public static HiddenClass withErasedFrames(String title, Class<?> superclass) {
        return new HiddenClass(title, superclass, new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected String getCommonSuperClass(String first, String second) {
                return "java/lang/Object";
            }
        });
    }

    private HiddenClass(String title, Class<?> superclass, ClassWriter writer) {
        this.writer = writer;
        this.name = PACKAGE + identifier(title);
        this.superclass = superclass;
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL | Opcodes.ACC_SUPER;
        writer.visit(Opcodes.V17, access, name, null, Type.getInternalName(superclass), null);
    }

    private static String identifier(String title) {
        // The prefix keeps the name from hiding a class of this package.
        StringBuilder identifier = new StringBuilder("Guest$");
        for (int i = 0; i < Math.min(title.length(), MAX_NAME_LENGTH); i++) {
            char c = title.charAt(i);
            identifier.append(Character.isLetterOrDigit(c) ? c : '_');
        }
        return identifier.toString();
    }

    /** The internal name, by which only the class itself can refer to it. */
    public String name() {
        return name;
    }

    /** Starts a public static method. */
    public Assembler staticMethod(String methodName, MethodType type) {
        return method(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, methodName, type.toMethodDescriptorString());
    }

    /** Starts a public instance method. */
    public Assembler instanceMethod(String methodName, MethodType type) {
        return method(Opcodes.ACC_PUBLIC, methodName, type.toMethodDescriptorString());
    }

    private Assembler method(int access, String methodName, String descriptor) {
        return new Assembler(this, writer.visitMethod(access, methodName, descriptor, null, null));
    }

    /** The name of the field that holds the object. Its type is the erasure of the object's class. */
    String constantField(Object constant) {
        Integer index = indices.get(constant);
        if (index == null) {
            index = constants.size();
            indices.put(constant, index);
            constants.add(constant);
        }
        return "c" + index;
    }

    /** Defines and initializes the class, and returns a lookup with full rights in it. */
    public MethodHandles.Lookup define() {
        return define(constants.toArray(), false);
    }

    /** Defines and initializes the class, and returns an instance of it. */
    public <T> T instantiate(Class<T> type) {
        // The initializer leaves the instance in the last element, which is cheaper than any reflective call.
        Object[] data = constants.toArray(new Object[constants.size() + 1]);
        writeConstructor();
        define(data, true);
        return type.cast(data[constants.size()]);
    }

    private MethodHandles.Lookup define(Object[] data, boolean instantiates) {
        writeInitializer(instantiates);
        try {
            return MethodHandles.lookup().defineHiddenClassWithClassData(writer.toByteArray(), data, true);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot define " + name, e);
        }
    }

    private void writeConstructor() {
        Assembler code = method(Opcodes.ACC_PRIVATE, "<init>", "()V");
        code.load(Kind.REFERENCE, 0);
        code.invoke(Opcodes.INVOKESPECIAL, superclass, "<init>", "()V");
        code.op(Opcodes.RETURN);
        code.end();
    }

    private void writeInitializer(boolean instantiates) {
        Assembler code = method(Opcodes.ACC_STATIC, "<clinit>", "()V");
        String lookup = MethodHandles.Lookup.class.descriptorString();
        code.invoke(Opcodes.INVOKESTATIC, MethodHandles.class, "lookup", "()" + lookup);
        code.visitor().visitLdcInsn("_");
        code.visitor().visitLdcInsn(Type.getType(Object[].class));
        String classData = "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;";
        code.invoke(Opcodes.INVOKESTATIC, MethodHandles.class, "classData", classData);
        code.cast(Object.class, Object[].class);
        for (int i = 0; i < constants.size(); i++) {
            Class<?> type = Access.erase(constants.get(i).getClass());
            int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
            writer.visitField(access, "c" + i, type.descriptorString(), null, null);
            code.op(Opcodes.DUP);
            code.push(i);
            code.op(Opcodes.AALOAD);
            code.cast(Object.class, type);
            code.visitor().visitFieldInsn(Opcodes.PUTSTATIC, name, "c" + i, type.descriptorString());
        }
        if (instantiates) {
            code.push(constants.size());
            code.visitor().visitTypeInsn(Opcodes.NEW, name);
            code.op(Opcodes.DUP);
            code.visitor().visitMethodInsn(Opcodes.INVOKESPECIAL, name, "<init>", "()V", false);
            code.op(Opcodes.AASTORE);
        }
        code.op(Opcodes.RETURN);
        code.end();
    }
}

package dev.praline.polyglot.languages;

import com.oracle.truffle.api.TruffleLanguage;
import dev.praline.Language;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Defines the classes by which Truffle knows the installed languages. It reads a language's id from an annotation on a
 * provider class, and tells languages apart by their classes, so each needs two of its own.
 *
 * <p>The service file names a fixed number of providers that the jar does not hold. A service loader is lazy, so they
 * only have to exist once the provider before them has been created. Those that no language needs are more
 * {@linkplain HiddenProvider hidden ones}.
 */
final class Providers {
    /** As many as the service file names. */
    private static final int LIMIT = 8;

    private static final String PREFIX = Providers.class.getPackageName().replace('.', '/') + '/';

    private final List<InstalledLanguage> languages = new ArrayList<>();

    Providers() {
        ServiceLoader<?> installed = ServiceLoader.load(Language.class, Providers.class.getClassLoader());
        for (ServiceLoader.Provider<?> provider : installed.stream().toList()) {
            Class<?> type = define("Language", languages.size(), BridgedLanguage.class, writer -> {});
            languages.add(new InstalledLanguage(() -> (Language<?>) provider.get(), type));
        }
        if (languages.size() > LIMIT) {
            throw new ServiceConfigurationError("The Graal SDK can be given " + LIMIT + " Praline languages, but "
                    + languages.size() + " are installed. Remove some from the class path.");
        }
        for (int i = 0; i < LIMIT; i++) {
            if (i < languages.size()) {
                InstalledLanguage language = languages.get(i);
                define("Provider", i, LanguageProvider.class, writer -> register(writer, language));
            } else {
                String id = "praline-spare-" + i;
                define("Provider", i, HiddenProvider.class, writer -> registerHidden(writer, id));
            }
        }
    }

    InstalledLanguage language(int index) {
        return languages.get(index);
    }

    private static void register(ClassWriter writer, InstalledLanguage language) {
        AnnotationVisitor registration = registration(writer, language.id(), language.name());
        registration.visit("implementationName", "Praline");
        AnnotationVisitor mimeTypes = registration.visitArray("characterMimeTypes");
        mimeTypes.visit(null, language.mimeType());
        mimeTypes.visitEnd();
        registration.visitEnd();
    }

    private static void registerHidden(ClassWriter writer, String id) {
        AnnotationVisitor registration = registration(writer, id, id);
        registration.visit("internal", true);
        registration.visitEnd();
    }

    private static AnnotationVisitor registration(ClassWriter writer, String id, String name) {
        AnnotationVisitor registration =
                writer.visitAnnotation(Type.getDescriptor(TruffleLanguage.Registration.class), true);
        registration.visit("id", id);
        registration.visit("name", name);
        return registration;
    }

    /** Defines a public subclass whose constructor passes the index to its parent's. */
    private static Class<?> define(String kind, int index, Class<?> parent, Consumer<ClassWriter> annotate) {
        String parentName = Type.getInternalName(parent);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(
                Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, PREFIX + kind + index, null, parentName, null);
        annotate.accept(writer);
        MethodVisitor constructor = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitLdcInsn(index);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, parentName, "<init>", "(I)V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        try {
            return MethodHandles.lookup().defineClass(writer.toByteArray());
        } catch (IllegalAccessException e) {
            throw new LinkageError("A lookup was refused its own package", e);
        }
    }
}

package dev.praline.processor.mirror;

import com.palantir.javapoet.ClassName;

/** The framework's types that the processor reads or that generated code uses. */
public final class Api {
    public static final ClassName BIND = dsl("Bind");
    public static final ClassName BIND_DEFAULT = BIND.nestedClass("DefaultExpression");
    public static final ClassName CACHED = dsl("Cached");
    public static final ClassName SHARED = CACHED.nestedClass("Shared");
    public static final ClassName EXCLUSIVE = CACHED.nestedClass("Exclusive");
    public static final ClassName CREATE_CAST = dsl("CreateCast");
    public static final ClassName EXECUTED = dsl("Executed");
    public static final ClassName FALLBACK = dsl("Fallback");
    public static final ClassName GENERATE_CACHED = dsl("GenerateCached");
    public static final ClassName GENERATE_INLINE = dsl("GenerateInline");
    public static final ClassName GENERATE_FACTORY = dsl("GenerateNodeFactory");
    public static final ClassName GENERATE_UNCACHED = dsl("GenerateUncached");
    public static final ClassName GENERATED_BY = dsl("GeneratedBy");
    public static final ClassName IDEMPOTENT = dsl("Idempotent");
    public static final ClassName NON_IDEMPOTENT = dsl("NonIdempotent");
    public static final ClassName IMPLICIT_CAST = dsl("ImplicitCast");
    public static final ClassName IMPORT_STATIC = dsl("ImportStatic");
    public static final ClassName NODE_CHILD = dsl("NodeChild");
    public static final ClassName NODE_CHILDREN = dsl("NodeChildren");
    public static final ClassName NODE_FACTORY = dsl("NodeFactory");
    public static final ClassName NODE_FIELD = dsl("NodeField");
    public static final ClassName NODE_FIELDS = dsl("NodeFields");
    public static final ClassName REPORT_POLYMORPHISM = dsl("ReportPolymorphism");
    public static final ClassName REPORT_EXCLUDE = REPORT_POLYMORPHISM.nestedClass("Exclude");
    public static final ClassName REPORT_MEGAMORPHIC = REPORT_POLYMORPHISM.nestedClass("Megamorphic");
    public static final ClassName SPECIALIZATION = dsl("Specialization");
    public static final ClassName SPECIALIZATION_BITS = dsl("SpecializationBits");
    public static final ClassName SPECIALIZATION_LOCK = dsl("SpecializationLock");
    public static final ClassName SUPPORT = dsl("DslSupport");
    public static final ClassName TYPE_CAST = dsl("TypeCast");
    public static final ClassName TYPE_CHECK = dsl("TypeCheck");
    public static final ClassName TYPE_SYSTEM = dsl("TypeSystem");
    public static final ClassName TYPE_SYSTEM_REFERENCE = dsl("TypeSystemReference");
    public static final ClassName UNSUPPORTED = dsl("UnsupportedSpecializationException");

    public static final ClassName ASSUMPTION = ClassName.get("dev.praline", "Assumption");
    public static final ClassName DIRECTIVES = ClassName.get("dev.praline", "CompilerDirectives");
    public static final ClassName BOUNDARY = DIRECTIVES.nestedClass("Boundary");
    public static final ClassName COMPILATION_FINAL = DIRECTIVES.nestedClass("CompilationFinal");
    public static final ClassName FRAME = ClassName.get("dev.praline.frame", "Frame");
    public static final ClassName NODE = nodes("Node");
    public static final ClassName CHILD = NODE.nestedClass("Child");
    public static final ClassName CHILDREN = NODE.nestedClass("Children");
    public static final ClassName NODE_INTERFACE = nodes("NodeInterface");
    public static final ClassName EXPLODE_LOOP = nodes("ExplodeLoop");
    public static final ClassName UNEXPECTED_RESULT = nodes("UnexpectedResultException");

    public static final ClassName CACHED_LIBRARY = library("CachedLibrary");
    public static final ClassName EXPORT_LIBRARY = library("ExportLibrary");
    public static final ClassName EXPORT_MESSAGE = library("ExportMessage");
    public static final ClassName EXPORT_MESSAGES = EXPORT_MESSAGE.nestedClass("Repeat");
    public static final ClassName EXPORT_IGNORE = EXPORT_MESSAGE.nestedClass("Ignore");
    public static final ClassName GUEST_OBJECT = interop("GuestObject");
    public static final ClassName INTEROP_EXPORTS = interop("InteropExports");
    public static final ClassName INTEROP_LIBRARY = interop("InteropLibrary");
    public static final ClassName OBJECT_LIBRARY = ClassName.get("dev.praline.object", "DynamicObjectLibrary");

    private Api() {}

    private static ClassName library(String name) {
        return ClassName.get("dev.praline.library", name);
    }

    private static ClassName interop(String name) {
        return ClassName.get("dev.praline.interop", name);
    }

    private static ClassName dsl(String name) {
        return ClassName.get("dev.praline.dsl", name);
    }

    private static ClassName nodes(String name) {
        return ClassName.get("dev.praline.nodes", name);
    }
}

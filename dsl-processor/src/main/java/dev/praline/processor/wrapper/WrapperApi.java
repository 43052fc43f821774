package dev.praline.processor.wrapper;

import com.palantir.javapoet.ClassName;

/** The types of the instrumentation API. */
final class WrapperApi {
    private static final String PACKAGE = "dev.praline.instrumentation";

    static final ClassName GENERATE_WRAPPER = ClassName.get(PACKAGE, "GenerateWrapper");
    static final ClassName OUTGOING_CONVERTER = GENERATE_WRAPPER.nestedClass("OutgoingConverter");
    static final ClassName INSTRUMENTABLE = ClassName.get(PACKAGE, "InstrumentableNode");
    static final ClassName WRAPPER = INSTRUMENTABLE.nestedClass("WrapperNode");
    static final ClassName PROBE = ClassName.get(PACKAGE, "ProbeNode");
    static final ClassName VIRTUAL_FRAME = ClassName.get("dev.praline.frame", "VirtualFrame");

    private WrapperApi() {}
}

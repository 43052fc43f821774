package dev.praline.processor;

import static dev.praline.processor.Snippets.assertAccepted;
import static dev.praline.processor.Snippets.assertRejected;

import org.junit.jupiter.api.Test;

class WrapperErrorsTest {
    private static final String WRAPPED = "@dev.praline.instrumentation.GenerateWrapper ";
    private static final String WATCHED = " implements dev.praline.instrumentation.InstrumentableNode ";
    private static final String CONVERTER = "@dev.praline.instrumentation.GenerateWrapper.OutgoingConverter ";

    private static String node(String members) {
        return WRAPPED + "abstract static class Watched extends Expr" + WATCHED + "{" + members + "}";
    }

    @Test
    void acceptsEveryShapeOfMethod() {
        assertAccepted(WRAPPED + "abstract static class Watched<T> extends Expr" + WATCHED + """
                {
                    Watched(Watched<T> original) {}
                    public WrapperNode createWrapper(dev.praline.instrumentation.ProbeNode probe) {
                        return new WatchedWrapper<>(this, probe);
                    }
                    abstract T executeOwn(VirtualFrame result, T thrown, int... probeNode) throws java.io.IOException;
                    protected abstract <E> List<E> executeEach(VirtualFrame frame, E delegateNode);
                    public void executeVoid(VirtualFrame frame) {}
                    final Object executeWithoutFrame() { return null; }
                    abstract void describe(StringBuilder text);
                }
                """);
    }

    @Test
    void theClassMustBeAnInstrumentableNode() {
        assertRejected(
                WRAPPED + "abstract static class Watched extends Expr {} // here\n",
                "Only a node that tools can watch has a wrapper. Extend Node and implement InstrumentableNode.");
    }

    @Test
    void theClassMustBeOpenToTheWrapper() {
        String rest = "class Watched extends Expr" + WATCHED + "{} // here\n";
        assertRejected(WRAPPED + "static final " + rest, "The wrapper extends this class. Remove 'final' or 'sealed'.");
        assertRejected(WRAPPED + "abstract " + rest, "The wrapper cannot extend an inner class. Add 'static'.");
        assertRejected(
                WRAPPED + "private abstract static " + rest,
                "The wrapper is a top-level class, and must see this one. Remove 'private'.");
    }

    @Test
    void thereMustBeAConstructorToCall() {
        assertRejected(
                node(" // here\n Watched(int slot) {}"),
                "The wrapper has no constructor to call. Add one that is not private, with no parameter or with one"
                        + " Watched to copy.");
    }

    @Test
    void thereMustBeAnExecuteMethod() {
        assertRejected(
                node(" // here\n final Object execute(VirtualFrame frame) { return 1; }"),
                "A wrapper would have nothing to report. Add an execute method that is not final.");
    }

    @Test
    void executeMethodsTakeTheFrame() {
        assertRejected(
                node("\n abstract Object executeWith(Object value); // here\n"),
                "Tools need the frame of executeWith. Give it a VirtualFrame as its first parameter, or make it final.");
    }

    @Test
    void aConverterIsSingleAndTakesAnyValue() {
        assertRejected(
                node("\n" + CONVERTER + "Object convert(long value) { return value; } // here\n"),
                "An @OutgoingConverter takes one Object, returns an Object, and is not private.");
        assertRejected(
                node(CONVERTER + "Object one(Object value) { return value; }\n" + CONVERTER
                        + "Object two(Object value) { return value; } // here\n"),
                "A class has one @OutgoingConverter at most. Merge them.");
    }
}

package dev.praline.processor;

import static dev.praline.processor.Snippets.assertRejected;
import static dev.praline.processor.Snippets.unary;

import org.junit.jupiter.api.Test;

class ExportErrorsTest {
    private static String receiver(String members) {
        return "@ExportLibrary(InteropLibrary.class) static class Thing implements GuestObject {\n" + members + "}";
    }

    @Test
    void aReceiverIsAGuestObject() {
        assertRejected("""
                @ExportLibrary(InteropLibrary.class) static class Thing {} // here
                """, "Only a guest object answers messages. Make this class implement GuestObject.");
    }

    @Test
    void aReceiverIsNoInterface() {
        assertRejected(
                """
                @ExportLibrary(InteropLibrary.class) interface Thing extends GuestObject {} // here
                """,
                "Exports are inherited from classes only. Make this an abstract class, or export from each"
                        + " class that implements it.");
    }

    @Test
    void aReceiverIsNotPrivate() {
        assertRejected(
                """
                @ExportLibrary(InteropLibrary.class) private static class Thing implements GuestObject {} // here
                """,
                "The generated exports cannot reach this class. Remove 'private' from it and those around" + " it.");
    }

    @Test
    void onlyInteropIsExported() {
        assertRejected("""
                @ExportLibrary(dev.praline.object.DynamicObjectLibrary.class) // here
                static class Thing implements GuestObject {}
                """, "DynamicObjectLibrary cannot be exported. Only InteropLibrary can.");
    }

    @Test
    void aMessageNeedsAnExportedLibrary() {
        assertRejected(
                """
                @ExportMessage boolean isNull() { return true; } // here
                """,
                "This is in no class that exports a library. Annotate its class with"
                        + " @ExportLibrary(InteropLibrary.class).");
    }

    @Test
    void aMisspelledMessage() {
        assertRejected(receiver("""
                @ExportMessage boolean isNul() { return true; } // here
                """), "InteropLibrary has no message 'isNul' to export. Did you mean 'isNull'?");
    }

    @Test
    void aFinalMessage() {
        assertRejected(
                receiver("""
                @ExportMessage(name = "hasIdentity") // here
                boolean identified() { return true; }
                """), "InteropLibrary has no message 'hasIdentity' to export. Name one that is not final.");
    }

    @Test
    void accepts() {
        assertRejected(
                receiver("""
                @ExportMessage boolean accepts() { return true; } // here
                """),
                "A library accepts all receivers of one class. To tell them apart, export a class of"
                        + " specializations with guards.");
    }

    @Test
    void twoAnswers() {
        assertRejected(receiver("""
                @ExportMessage boolean isNull() { return true; }
                @ExportMessage(name = "isNull") boolean isNothing() { return true; } // here
                """), "'isNull' already answers 'isNull'. Remove one of them.");
    }

    @Test
    void aPrivateAnswer() {
        assertRejected(receiver("""
                @ExportMessage private boolean isNull() { return true; } // here
                """), "The generated exports must reach this. Remove 'private'.");
    }

    @Test
    void wrongParameters() {
        assertRejected(
                receiver("""
                @ExportMessage boolean isArrayElementReadable(int index) { return true; } // here
                """),
                "'isArrayElementReadable' passes (long), but this method takes (int). Take those, and mark"
                        + " any others @Cached, @CachedLibrary or @Bind.");
    }

    @Test
    void aStaticAnswerTakesTheReceiver() {
        assertRejected(
                receiver("""
                @ExportMessage static boolean isNull() { return true; } // here
                """),
                "'isNull' passes (Outer.Thing), but this method takes (). Take those, and mark any others"
                        + " @Cached, @CachedLibrary or @Bind.");
    }

    @Test
    void wrongResult() {
        assertRejected(receiver("""
                @ExportMessage int isNull() { return 0; } // here
                """), "'isNull' returns boolean, not int. Change the return type.");
    }

    @Test
    void wrongException() {
        assertRejected(receiver("""
                @ExportMessage boolean isNull() throws ArityException { return true; } // here
                """), "'isNull' cannot throw ArityException. Catch it.");
    }

    @Test
    void anAnswerWithoutItsQuestion() {
        assertRejected(receiver("""
                @ExportMessage Object execute(Object[] arguments) { return 1; } // here
                """), "'execute' is of no use without 'isExecutable'. Export that too.");
    }

    @Test
    void aForgottenAnnotation() {
        assertRejected(
                receiver("""
                @ExportMessage.Ignore boolean isString() { return true; }
                boolean isNull() { return true; } // here
                """),
                "This method has the name of a message. Annotate it with @ExportMessage, or with"
                        + " @ExportMessage.Ignore.");
    }

    @Test
    void aClassWithNoCases() {
        assertRejected(receiver("""
                @ExportMessage static class IsNull {} // here
                """), "This class has no case to answer with. Add a static @Specialization.");
    }

    @Test
    void casesAreStatic() {
        assertRejected(receiver("""
                @ExportMessage static class IsNull {
                    @Specialization boolean any(Thing thing) { return true; } // here
                }
                """), "No instance of this class is ever made. Make this method static.");
    }

    @Test
    void casesTakeTheReceiver() {
        assertRejected(
                receiver("""
                @ExportMessage static class IsNull {
                    @Specialization static boolean any() { return true; } // here
                }
                """),
                "'isNull' passes (Outer.Thing). Take one parameter for each, and mark any others @Cached,"
                        + " @CachedLibrary or @Bind.");
    }

    @Test
    void casesThrowWhatTheMessageDoes() {
        assertRejected(
                receiver("""
                @ExportMessage static class IsNull {
                    @Specialization static boolean any(Thing thing) throws ArityException { return true; } // here
                }
                """),
                "ArityException can be thrown here, but 'isNull' does not declare it. Declare it there,"
                        + " catch it, or add it to 'rewriteOn'.");
    }

    @Test
    void anAnswerAlsoRunsUncached() {
        assertRejected(
                receiver("""
                @ExportMessage boolean isNull(@Cached("new()") StringBuilder text) { return true; } // here
                """),
                "The uncached node needs a value for this parameter, and StringBuilder has no"
                        + " getUncached(). Add that method, or set 'uncached' or 'allowUncached'.");
    }

    @Test
    void aCachedLibraryIsALibrary() {
        assertRejected(
                unary("""
                @Specialization Object any(Object value,
                        @CachedLibrary("value") String text) { return value; } // here
                """), "String is no library. Use InteropLibrary or DynamicObjectLibrary, or @Cached for a node.");
    }

    @Test
    void aLibraryHasAReceiverOrALimit() {
        assertRejected(
                unary("""
                @Specialization Object any(Object value,
                        @CachedLibrary InteropLibrary values) { return value; } // here
                """), "Name the library's receiver, or give it a 'limit' to serve any receiver, but not both.");
    }

    @Test
    void aLibraryIsNotAlsoCached() {
        assertRejected(unary("""
                @Specialization Object any(Object value,
                        @Cached @CachedLibrary("value") InteropLibrary values) { return value; } // here
                """), "@CachedLibrary gives this parameter its value. Remove @Cached or @Bind.");
    }

    @Test
    void aLibraryForOneReceiverIsNotShared() {
        assertRejected(
                unary("""
                @Specialization Object any(Object value,
                        @Shared @CachedLibrary("value") InteropLibrary values) { return value; } // here
                """),
                "A library for one receiver cannot be shared. Give it a 'limit' instead, or remove @Shared.");
    }

    @Test
    void aFallbackHasNoLibraryForOneReceiver() {
        assertRejected(unary("""
                @Specialization Object number(long value) { return value; }
                @Fallback Object any(Object value,
                        @CachedLibrary("value") InteropLibrary values) { return value; } // here
                """), "A fallback takes every receiver. Give its library a 'limit' instead.");
    }

    @Test
    void aMisspelledReceiver() {
        assertRejected(unary("""
                @Specialization Object any(Object value,
                        @CachedLibrary("valu") InteropLibrary values) { return value; } // here
                """), "Unknown name 'valu' in \"valu\". Did you mean 'value'?");
    }

    @Test
    void aLibraryOutsideASpecialization() {
        assertRejected(
                """
                void plain(@CachedLibrary(limit = "1") InteropLibrary values) {} // here
                """, "@CachedLibrary has no effect here. Annotate the method with @Specialization, or remove it.");
    }
}

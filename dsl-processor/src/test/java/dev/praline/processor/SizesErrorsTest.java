package dev.praline.processor;

import static dev.praline.processor.Snippets.assertRejected;

import org.junit.jupiter.api.Test;

class SizesErrorsTest {
    private static final String SIZED = "@dev.praline.object.GenerateSizes ";

    @Test
    void theClassMustHaveProperties() {
        assertRejected(
                SIZED + "static class Plain {} // here\n",
                "Only objects with properties have sizes. Extend DynamicObject.");
    }

    @Test
    void theClassMustBeTopLevel() {
        assertRejected(SIZED + """
                static class Nested extends dev.praline.object.DynamicObject { // here
                    Nested(dev.praline.object.Shape shape) { super(shape); }
                }
                """, "Only a top-level class without type parameters can have sizes.");
    }
}

package dev.praline.profiles;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ProfilesTest {
    @Test
    void conditionsPassThroughAndAreCounted() {
        ConditionProfile plain = ConditionProfile.create();
        CountingConditionProfile counting = CountingConditionProfile.create();
        LoopConditionProfile loop = LoopConditionProfile.create();
        InlinedConditionProfile inlined = InlinedConditionProfile.create();
        for (boolean value : new boolean[] {true, true, false, true}) {
            assertEquals(value, plain.profile(value));
            assertEquals(value, counting.profile(value));
            assertEquals(value, loop.profile(value));
            assertEquals(value, inlined.profile(null, value));
        }
        assertEquals(0.75, counting.probability());
        assertEquals(0.75, loop.probability());
    }

    @Test
    void countedLoopsDoNotOverflow() {
        LoopConditionProfile loop = LoopConditionProfile.create();
        loop.profileCounted(9);
        assertEquals(0.9, loop.probability());
        for (int i = 0; i < 5; i++) {
            loop.profileCounted(Long.MAX_VALUE);
        }
        assertEquals(1, loop.probability(), 1e-6);
    }

    @Test
    void uncachedProfilesRecordNothing() {
        CountingConditionProfile.getUncached().profile(true);
        assertEquals(0.5, CountingConditionProfile.getUncached().probability());
    }

    @Test
    void floatingPointValuesKeepTheirBits() {
        DoubleValueProfile doubles = DoubleValueProfile.create();
        FloatValueProfile floats = FloatValueProfile.create();
        for (float value : new float[] {0f, 0f, -0f, Float.NaN}) {
            assertEquals((double) value, doubles.profile(value));
            assertEquals(value, floats.profile(value));
        }
    }

    @Test
    void boxesKeepTheirClass() {
        PrimitiveValueProfile profile = PrimitiveValueProfile.create();
        for (Object value : Arrays.asList(1L, 1, (short) 1, (byte) 1, (char) 1, true, 1.0, 1f, -5, "text", null)) {
            assertEquals(value, profile.profile(value));
        }
    }

    @Test
    void referencesPassThroughInAnyOrder() {
        List<Object> values = Arrays.asList(null, "a", "b", 1, String.class);
        List<Supplier<ValueProfile>> kinds =
                List.of(ValueProfile::createClassProfile, ValueProfile::createIdentityProfile);
        for (Supplier<ValueProfile> kind : kinds) {
            for (Object first : values) {
                for (Object second : values) {
                    ValueProfile profile = kind.get();
                    for (Object value : Arrays.asList(first, first, second, first)) {
                        assertSame(value, profile.profile(value));
                    }
                }
            }
        }
    }
}

package dev.praline.tck.interop;

import static dev.praline.tck.Verdicts.assertMentions;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.exception.ExitException;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;
import dev.praline.interop.NullValue;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.interop.StatelessExports;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.nodes.RootNode;
import dev.praline.strings.GuestString;
import dev.praline.utilities.TriState;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProtocolTest {
    /** A value whose exports a test plants. */
    private static final class Subject implements GuestObject {}

    private static class Planted extends StatelessExports {
        Planted() {
            super(Subject.class);
        }
    }

    private static void assertFound(InteropExports exports, String... parts) {
        InteropExports.register(exports);
        assertMentions(
                assertThrows(AssertionError.class, () -> Protocol.assertFollowedBy(new Subject()))
                        .getMessage(),
                parts);
    }

    @Test
    void theFrameworksValuesPass() {
        Stream.of(
                        true,
                        'c',
                        "text",
                        GuestString.fromJavaString("text"),
                        new NullValue("nil"),
                        ReadOnlyArray.of(1, "a", ReadOnlyArray.of()),
                        new ExitException(3),
                        RootNode.createConstantNode(1).getCallTarget(),
                        (byte) -1,
                        (short) 300,
                        Float.NaN,
                        0.1f,
                        -0.0,
                        0.1,
                        Double.NEGATIVE_INFINITY,
                        Double.MAX_VALUE)
                .forEach(Protocol::assertFollowedBy);
    }

    /** Each type must agree with all the others on which of them a number fits in. */
    @Test
    void numbersPassAroundEveryLimit() {
        for (int bits : new int[] {0, 7, 15, 24, 31, 53, 63, 64, 127, 128, 1023, 1024}) {
            for (int offset = -1; offset <= 1; offset++) {
                BigInteger size = BigInteger.TWO.pow(bits).add(BigInteger.valueOf(offset));
                for (BigInteger number : List.of(size, size.negate())) {
                    Stream.<Object>of(
                                    number,
                                    number.longValue(),
                                    number.intValue(),
                                    number.doubleValue(),
                                    number.floatValue())
                            .forEach(Protocol::assertFollowedBy);
                }
            }
        }
    }

    @Test
    void aPlainJavaObjectIsFound() {
        assertMentions(
                assertThrows(AssertionError.class, () -> Protocol.assertFollowedBy(ReadOnlyArray.of(new Object())))
                        .getMessage(),
                "reading element 0 of the value",
                "is no interop value");
    }

    @Test
    void aQuestionWithoutItsAnswerIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean isString(Object receiver) {
                        return true;
                    }
                },
                "asString should work");
    }

    @Test
    void anAnswerWithoutItsQuestionIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public Object execute(Object receiver, Object... arguments) {
                        return 1;
                    }
                },
                "execute should throw UnsupportedMessageException");
    }

    @Test
    void twoPrimitiveKindsAreFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean isNull(Object receiver) {
                        return true;
                    }

                    @Override
                    public boolean isNumber(Object receiver) {
                        return true;
                    }
                },
                "at most one of");
    }

    @Test
    void aMissingFitIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean isNumber(Object receiver) {
                        return true;
                    }

                    @Override
                    public boolean fitsInLong(Object receiver) {
                        return true;
                    }

                    @Override
                    public long asLong(Object receiver) {
                        return 300;
                    }
                },
                "fitsInShort must be true for 300",
                "fitsInDouble must be true");
    }

    @Test
    void aLossyConversionIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean isNumber(Object receiver) {
                        return true;
                    }

                    @Override
                    public boolean fitsInLong(Object receiver) {
                        return true;
                    }

                    @Override
                    public boolean fitsInDouble(Object receiver) {
                        return true;
                    }

                    @Override
                    public long asLong(Object receiver) {
                        return 1;
                    }

                    @Override
                    public double asDouble(Object receiver) {
                        return 1.5;
                    }
                },
                "its conversions must be one number");
    }

    @Test
    void aMemberThatIsOnlyListedIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean hasMembers(Object receiver) {
                        return true;
                    }

                    @Override
                    public Object getMembers(Object receiver, boolean includeInternal) {
                        return ReadOnlyArray.of("ghost", 7);
                    }
                },
                "lists 'ghost', which does not exist",
                "getMembers must give strings");
    }

    @Test
    void aLostWriteIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean hasMembers(Object receiver) {
                        return true;
                    }

                    @Override
                    public Object getMembers(Object receiver, boolean includeInternal) {
                        return ReadOnlyArray.of();
                    }

                    @Override
                    public boolean isMemberInsertable(Object receiver, String member) {
                        return true;
                    }

                    @Override
                    public void writeMember(Object receiver, String member, Object value) {}
                },
                "an inserted member must exist");
    }

    @Test
    void aLeakedJavaExceptionAndACutIndexAreFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean hasArrayElements(Object receiver) {
                        return true;
                    }

                    @Override
                    public long getArraySize(Object receiver) {
                        return 1;
                    }

                    @Override
                    public boolean isArrayElementReadable(Object receiver, long index) {
                        return (int) index == 0;
                    }

                    @Override
                    public Object readArrayElement(Object receiver, long index) {
                        return new Object[] {1}[(int) index];
                    }
                },
                "reading element -1 should throw InvalidArrayIndexException, but throws java.lang.ArrayIndexOutOf",
                "element 4294967296 is out of range");
    }

    @Test
    void aWrongHashSizeIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean hasHashEntries(Object receiver) {
                        return true;
                    }

                    @Override
                    public long getHashSize(Object receiver) {
                        return 2;
                    }

                    @Override
                    public Object getHashEntriesIterator(Object receiver) throws UnsupportedMessageException {
                        return getUncached().getIterator(ReadOnlyArray.of(ReadOnlyArray.of("key", 1)));
                    }
                },
                "getHashValuesIterator must give getHashSize elements",
                "the key key is listed, but does not exist");
    }

    @Test
    void aTypeThatIsNoMetaObjectIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean hasMetaObject(Object receiver) {
                        return true;
                    }

                    @Override
                    public Object getMetaObject(Object receiver) {
                        return "Thing";
                    }
                },
                "getMetaObject must give a meta object");
    }

    @Test
    void aScopeWithoutMembersIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean isScope(Object receiver) {
                        return true;
                    }
                },
                "a scope must have members");
    }

    @Test
    void anIdentityThatFitsAllIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    protected TriState isIdenticalOrUndefined(Object receiver, Object other) {
                        return TriState.TRUE;
                    }
                },
                "identityHashCode should work",
                "must not be identical to an unrelated");
    }

    @Test
    void anExceptionThatCannotBeThrownIsFound() {
        assertFound(
                new Planted() {
                    @Override
                    public boolean isException(Object receiver) {
                        return true;
                    }
                },
                "throwException should work");
    }

    @Test
    void aCachedAnswerThatDiffersIsFound() {
        class Forgetful extends InteropExports {
            Forgetful(boolean cached) {
                super(Subject.class, cached);
            }

            @Override
            protected InteropExports create(Class<?> receiverClass, boolean cached) {
                return new Forgetful(cached);
            }

            @Override
            public boolean isNull(Object receiver) {
                return isAdoptable();
            }
        }
        assertFound(new Forgetful(false), "cached: isNull gives true, but false uncached");
    }
}

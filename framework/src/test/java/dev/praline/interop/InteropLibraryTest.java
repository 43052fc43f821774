package dev.praline.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.exception.ExitException;
import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class InteropLibraryTest {
    private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

    /** The initials of the types that the number fits in, with N for BigInteger. */
    private static String fits(Object number) {
        return (INTEROP.fitsInByte(number) ? "B" : "")
                + (INTEROP.fitsInShort(number) ? "S" : "")
                + (INTEROP.fitsInInt(number) ? "I" : "")
                + (INTEROP.fitsInLong(number) ? "L" : "")
                + (INTEROP.fitsInBigInteger(number) ? "N" : "")
                + (INTEROP.fitsInFloat(number) ? "F" : "")
                + (INTEROP.fitsInDouble(number) ? "D" : "");
    }

    @Test
    void aNumberFitsWhereItIsExact() {
        assertEquals("BSILNFD", fits(-128.0));
        assertEquals("SILNFD", fits(128));
        assertEquals("ILND", fits(Integer.MAX_VALUE));
        assertEquals("LN", fits(Long.MAX_VALUE));
        assertEquals("LNFD", fits(Long.MIN_VALUE));
        assertEquals("NFD", fits(0x1p63));
        assertEquals("N", fits(BigInteger.TWO.pow(1024)));
        assertEquals("FD", fits(-0.0));
        assertEquals("FD", fits(Double.NaN));
        assertEquals("D", fits(0.1));
        assertEquals("", fits("1"));
    }

    @Test
    void onlySomeJavaObjectsAreValues() {
        assertTrue(InteropLibrary.isValidValue('c'));
        assertFalse(InteropLibrary.isValidValue(null));
        assertFalse(InteropLibrary.isValidValue(new AtomicInteger()));
        assertFalse(INTEROP.isNumber(new AtomicInteger()));
    }

    @Test
    void aGuestExceptionAnswersByDefault() throws InteropException {
        ExitException exit = new ExitException(3);
        assertEquals(ExceptionType.EXIT, INTEROP.getExceptionType(exit));
        assertEquals(3, INTEROP.getExceptionExitStatus(exit));
        assertEquals("Exit with status 3", INTEROP.getExceptionMessage(exit));
        assertSame(exit, assertThrows(ExitException.class, () -> INTEROP.throwException(exit)));
    }

    @Test
    void identityIsAskedOfBothSides() {
        NullValue nil = new NullValue("nil");
        assertTrue(INTEROP.isIdentical(nil, nil, INTEROP));
        assertFalse(INTEROP.isIdentical("nil", nil, INTEROP));
        assertFalse(INTEROP.hasIdentity("nil"));
    }

    @Test
    void anArityErrorSaysWhatWasExpected() {
        assertEquals(
                "Expected 1 argument but got 0", ArityException.create(1, 1, 0).getMessage());
        assertEquals(
                "Expected 1 to 2 arguments but got 3",
                ArityException.create(1, 2, 3).getMessage());
        assertEquals(
                "Expected at least 2 arguments",
                ArityException.create(2, -1, -1).getMessage());
    }
}

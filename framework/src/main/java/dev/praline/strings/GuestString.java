package dev.praline.strings;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.nodes.Node;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable sequence of UTF-16 code units that concatenates in amortized constant time. It compares and hashes as
 * the {@code String} with the same characters does, but never equals one.
 *
 * <p>Call its methods directly, also in compiled code. The nested nodes do the same under the names that ported
 * interpreters use.
 */
public final class GuestString implements Comparable<GuestString> {
    /** The longest string: about the longest that converts to a Java string whatever its characters. */
    public static final int MAX_LENGTH = 1_000_000_000;

    public static final GuestString EMPTY = fromJavaString("");

    /** The number of code units. It is public so that compiled code reads it directly. */
    public final int length;

    final Content content;

    /** Where this string starts in its buffer. */
    final int offset;

    /**
     * The same for equal strings: the hash code of a short one, and the length of any other. It is public so that
     * compiled code tells most strings apart with one comparison.
     */
    public final int digest;

    /** Zero until computed. */
    private int codePoints;

    GuestString(Content content, int offset, int length, int digest) {
        this.digest = digest;
        this.content = content;
        this.offset = offset;
        this.length = length;
    }

    /**
     * Converts a string, or throws {@link StringTooLongException}. A long one is copied only when its characters are
     * read. Convert literals once, while parsing.
     */
    @Boundary
    public static GuestString fromJavaString(String string) {
        if (string.length() > MAX_LENGTH) {
            throw new StringTooLongException();
        }
        int length = string.length();
        return length > Concatenation.SHORT
                ? new GuestString(new Rope(string), 0, length, length)
                : new GuestString(new Buffer(string), 0, length, string.hashCode());
    }

    /** Returns the number in decimal. */
    @Boundary
    public static GuestString fromLong(long number) {
        char[] digits = new char[Decimal.length(number)];
        Decimal.write(number, digits, digits.length);
        return of(digits);
    }

    private static GuestString of(char[] chars) {
        return in(new Buffer(chars), 0, chars.length);
    }

    private static GuestString in(Buffer buffer, int offset, int length) {
        return new GuestString(buffer, offset, length, Digests.of(buffer.chars, offset, length));
    }

    /** The number of code units. Compiled code reads a field, with no call. */
    public int length() {
        return length;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    /** Returns this string followed by another, or throws {@link StringTooLongException}. */
    @Boundary
    public GuestString concat(GuestString other) {
        return Concatenation.concat(this, other);
    }

    /** Returns this string followed by a number in decimal, or throws {@link StringTooLongException}. */
    @Boundary
    public GuestString concat(long number) {
        return Concatenation.concat(this, number);
    }

    /** The code unit at the index. */
    @Boundary
    public char charAt(int index) {
        Objects.checkIndex(index, length);
        GuestString flat = Rope.flatten(this);
        return flat.chars()[flat.offset + index];
    }

    /** Returns the code units from {@code start} up to {@code end}. */
    @Boundary
    public GuestString substring(int start, int end) {
        Objects.checkFromToIndex(start, end, length);
        GuestString flat = Rope.flatten(this);
        char[] chars = flat.chars();
        // A small part is copied, so that it does not keep a large buffer alive.
        GuestString part = end - start < chars.length / 4
                ? of(Arrays.copyOfRange(chars, flat.offset + start, flat.offset + end))
                : in((Buffer) flat.content, flat.offset + start, end - start);
        if (codePoints == length) {
            part.codePoints = part.length;
        }
        return part;
    }

    /** Returns the number of code points, counting an unpaired surrogate as one. */
    @Boundary
    public int codePointLength() {
        if (codePoints == 0) {
            GuestString flat = Rope.flatten(this);
            codePoints = Character.codePointCount(flat.chars(), flat.offset, length);
        }
        return codePoints;
    }

    /** Returns {@code count} code points, after skipping {@code start} of them. */
    @Boundary
    public GuestString codePointSubstring(int start, int count) {
        Objects.checkFromIndexSize(start, count, codePointLength());
        if (codePointLength() == length) {
            return substring(start, start + count);
        }
        GuestString flat = Rope.flatten(this);
        int from = Character.offsetByCodePoints(flat.chars(), flat.offset, length, flat.offset, start);
        int to = Character.offsetByCodePoints(flat.chars(), flat.offset, length, from, count);
        return substring(from - flat.offset, to - flat.offset);
    }

    /**
     * Returns the non-negative number that {@link #fromLong} turns into this string, or -1 if there is none. A
     * language in which {@code o[1]} is {@code o["1"]} uses it to send such keys to an object's elements.
     */
    @Boundary
    public long asIndex() {
        return Decimal.parseIndex(this);
    }

    /** Like {@link #equals}. Identical strings, and nearly all different ones, cost compiled code no call. */
    public boolean contentEquals(GuestString other) {
        return digest == other.digest && (this == other || hasSameChars(other));
    }

    /** The slow half of {@link #contentEquals}. It is public so that compiled code calls it directly. */
    @Boundary
    public boolean hasSameChars(GuestString other) {
        if (length != other.length) {
            return false;
        }
        GuestString a = Rope.flatten(this);
        GuestString b = Rope.flatten(other);
        return Arrays.equals(a.chars(), a.offset, a.offset + length, b.chars(), b.offset, b.offset + length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GuestString string && contentEquals(string);
    }

    @Override
    @Boundary
    public int compareTo(GuestString other) {
        GuestString a = Rope.flatten(this);
        GuestString b = Rope.flatten(other);
        return Arrays.compare(a.chars(), a.offset, a.offset + a.length, b.chars(), b.offset, b.offset + b.length);
    }

    @Override
    @Boundary
    public int hashCode() {
        return length <= Concatenation.SHORT ? digest : toString().hashCode();
    }

    /** The Java string is kept, so handing the same string to Java again and again copies it once. */
    @Override
    @Boundary
    public String toString() {
        if (content instanceof Rope rope && rope.state() instanceof String original) {
            return original;
        }
        GuestString flat = Rope.flatten(this);
        return ((Buffer) flat.content).toJavaString(flat.offset, length);
    }

    /** Only for a flat string. Short strings always are. */
    char[] chars() {
        return ((Buffer) content).chars;
    }

    /** Only for a flat string. */
    void copyTo(char[] target, int position) {
        if (length == 1) {
            target[position] = chars()[offset];
        } else {
            System.arraycopy(chars(), offset, target, position, length);
        }
    }

    /** The one encoding there is, for the signatures of the nodes. */
    public enum Encoding {
        UTF_16
    }

    /** A node with nothing to learn, so that one instance serves every site. */
    public abstract static class StatelessNode extends Node {
        private StatelessNode() {}

        @Override
        public final boolean isAdoptable() {
            return false;
        }
    }

    /** See {@link GuestString#fromJavaString}. */
    public static final class FromJavaStringNode extends StatelessNode {
        private static final FromJavaStringNode INSTANCE = new FromJavaStringNode();

        private FromJavaStringNode() {}

        public static FromJavaStringNode create() {
            return INSTANCE;
        }

        public static FromJavaStringNode getUncached() {
            return INSTANCE;
        }

        public GuestString execute(String string, Encoding encoding) {
            return fromJavaString(string);
        }
    }

    /** See {@link GuestString#fromLong}. */
    public static final class FromLongNode extends StatelessNode {
        private static final FromLongNode INSTANCE = new FromLongNode();

        private FromLongNode() {}

        public static FromLongNode create() {
            return INSTANCE;
        }

        public static FromLongNode getUncached() {
            return INSTANCE;
        }

        public GuestString execute(long number, Encoding encoding, boolean lazy) {
            return fromLong(number);
        }
    }

    /** See {@link GuestString#toString}. */
    public static final class ToJavaStringNode extends StatelessNode {
        private static final ToJavaStringNode INSTANCE = new ToJavaStringNode();

        private ToJavaStringNode() {}

        public static ToJavaStringNode create() {
            return INSTANCE;
        }

        public static ToJavaStringNode getUncached() {
            return INSTANCE;
        }

        public String execute(GuestString string) {
            return string.toString();
        }
    }

    /** See {@link GuestString#concat(GuestString)}, which decides by itself when to be lazy. */
    public static final class ConcatNode extends StatelessNode {
        private static final ConcatNode INSTANCE = new ConcatNode();

        private ConcatNode() {}

        public static ConcatNode create() {
            return INSTANCE;
        }

        public static ConcatNode getUncached() {
            return INSTANCE;
        }

        public GuestString execute(GuestString left, GuestString right, Encoding encoding, boolean lazy) {
            return left.concat(right);
        }
    }

    /** See {@link GuestString#contentEquals}. */
    public static final class EqualNode extends StatelessNode {
        private static final EqualNode INSTANCE = new EqualNode();

        private EqualNode() {}

        public static EqualNode create() {
            return INSTANCE;
        }

        public static EqualNode getUncached() {
            return INSTANCE;
        }

        public boolean execute(GuestString left, GuestString right, Encoding encoding) {
            return left.contentEquals(right);
        }
    }

    /** See {@link GuestString#compareTo}. */
    public static final class CompareCharsUTF16Node extends StatelessNode {
        private static final CompareCharsUTF16Node INSTANCE = new CompareCharsUTF16Node();

        private CompareCharsUTF16Node() {}

        public static CompareCharsUTF16Node create() {
            return INSTANCE;
        }

        public static CompareCharsUTF16Node getUncached() {
            return INSTANCE;
        }

        public int execute(GuestString left, GuestString right) {
            return left.compareTo(right);
        }
    }

    /** See {@link GuestString#codePointSubstring}. */
    public static final class SubstringNode extends StatelessNode {
        private static final SubstringNode INSTANCE = new SubstringNode();

        private SubstringNode() {}

        public static SubstringNode create() {
            return INSTANCE;
        }

        public static SubstringNode getUncached() {
            return INSTANCE;
        }

        public GuestString execute(GuestString string, int start, int count, Encoding encoding, boolean lazy) {
            return string.codePointSubstring(start, count);
        }
    }

    /** See {@link GuestString#codePointLength}. */
    public static final class CodePointLengthNode extends StatelessNode {
        private static final CodePointLengthNode INSTANCE = new CodePointLengthNode();

        private CodePointLengthNode() {}

        public static CodePointLengthNode create() {
            return INSTANCE;
        }

        public static CodePointLengthNode getUncached() {
            return INSTANCE;
        }

        public int execute(GuestString string, Encoding encoding) {
            return string.codePointLength();
        }
    }

    /** See {@link GuestString#charAt}. */
    public static final class ReadCharUTF16Node extends StatelessNode {
        private static final ReadCharUTF16Node INSTANCE = new ReadCharUTF16Node();

        private ReadCharUTF16Node() {}

        public static ReadCharUTF16Node create() {
            return INSTANCE;
        }

        public static ReadCharUTF16Node getUncached() {
            return INSTANCE;
        }

        public char execute(GuestString string, int index) {
            return string.charAt(index);
        }
    }
}

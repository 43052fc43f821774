package dev.praline.internal.storage;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of properties, and a node in the tree of transitions that add one more.
 *
 * <p>A layout has one transition per key. When a number property meets a value of another kind, its transition is
 * replaced by one to a reference property, and the layouts behind the old one become obsolete. They still describe
 * their objects correctly, but no object moves to them any more.
 */
public abstract class Layout {
    static final int MAX_PROPERTIES = 128;

    final Family family;
    final boolean dictionary;
    final int propertyCount;

    /** The property that this layout adds to its parent. */
    final @Nullable Property last;

    /** Holds until this layout is obsolete. */
    final Assumption current = Assumption.create("property types");

    private final @Nullable Layout parent;
    private final @Nullable Sizes sizes;
    private final Extent numbers;
    private final Extent references;
    private final int numbersLength;
    private final int referencesLength;

    /** The size that has all of this layout's fields. */
    private final int size;

    /** Unless it is 0, the size on which it depends whether an object moves to this layout or to its twin. */
    private final int decisiveSize;

    private final Map<Object, Layout> transitions = new ConcurrentHashMap<>(2);

    /** The twin for objects that lack the field of the last property. Guarded by the family. */
    private @Nullable Layout cramped;

    /** Guarded by the family. */
    private @Nullable Room room;

    /** Built on first use, as most layouts are only passed through. */
    private @Nullable PropertyTable table;

    /** Creates the root of a new family. */
    protected Layout(@Nullable Object dynamicType) {
        family = new Family(this, dynamicType);
        dictionary = false;
        parent = null;
        last = null;
        sizes = null;
        numbers = references = Extent.NONE;
        propertyCount = numbersLength = referencesLength = size = decisiveSize = 0;
    }

    /** Creates the layout that adds a property to {@code parent}, or with none the dictionary layout of a root. */
    protected Layout(Layout parent, @Nullable Property added) {
        this.parent = parent;
        family = parent.family;
        sizes = family.sizes;
        dictionary = added == null;
        last = added;
        numbers = added != null && added.kind != Kind.REFERENCE ? parent.numbers.plus(added) : parent.numbers;
        references = added != null && added.kind == Kind.REFERENCE ? parent.references.plus(added) : parent.references;
        propertyCount = numbers.count() + references.count();
        numbersLength = numbers.arrayLength();
        referencesLength = references.arrayLength();
        size = family.sizeToHold(numbers.inFields(), references.inFields());
        int withField = added == null ? 0 : parent.sizeWithFieldFor(added.kind);
        decisiveSize = withField > parent.size ? withField : 0;
    }

    /** The size that has a field for one more value of the kind, or -1 if that must go into the array. */
    private int sizeWithFieldFor(Kind kind) {
        int reference = kind == Kind.REFERENCE ? 1 : 0;
        int needed = family.sizeToHold(numbers.inFields() + 1 - reference, references.inFields() + reference);
        return extentOf(kind).inArray() > 0 || needed > family.largestSize() ? -1 : needed;
    }

    private Extent extentOf(Kind kind) {
        return kind == Kind.REFERENCE ? references : numbers;
    }

    /** Calls the constructor with this layout as the parent. */
    protected abstract Layout derive(@Nullable Property added);

    protected final @Nullable Object familyType() {
        return family.dynamicType;
    }

    protected final boolean isDictionaryLayout() {
        return dictionary;
    }

    protected final Object[] keys() {
        Property[] properties = properties();
        Object[] keys = new Object[properties.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = properties[i].key;
        }
        return keys;
    }

    /** Returns the properties in the order in which they were added. */
    final Property[] properties() {
        Property[] properties = new Property[propertyCount];
        for (Layout layout = this; layout != null && layout.last != null; layout = layout.parent) {
            properties[layout.propertyCount - 1] = layout.last;
        }
        return properties;
    }

    final @Nullable Property find(Object key) {
        PropertyTable known = table;
        if (known == null) {
            known = new PropertyTable(properties());
            table = known;
        }
        return known.find(key);
    }

    /** Returns the object's layout with one more property that holds {@code kind}, or null if there may be none. */
    final @Nullable Layout with(ObjectStorage object, Object key, Kind kind, Growth growth) {
        Layout child = transitions.get(key);
        if (child != null && child.added().kind.holds(kind) && child.suits(object)) {
            return child;
        }
        synchronized (family) {
            child = createTransition(key, kind, growth);
            return child == null || child.suits(object) ? child : crampedTwinOf(child);
        }
    }

    /** Whether an object with the parent's layout moves to this one, and not to its twin. */
    @SuppressWarnings("NullAway") // Only a family with sizes has twins.
    final boolean suits(ObjectStorage object) {
        return decisiveSize == 0 || sizes.isAtLeast(object, decisiveSize) == (size == decisiveSize);
    }

    /**
     * Checks the class that an object of this layout has. In compiled code, that takes the place of the language's own
     * check of the class, and of one for each size whose fields are used.
     */
    @SuppressWarnings("NullAway") // Only a family with sizes has layouts that need one.
    final void showSize(ObjectStorage object) {
        if (size > 0 && !sizes.isAtLeast(object, size)) {
            CompilerDirectives.transferToInterpreter();
        }
    }

    final boolean isTwinOf(Layout other) {
        return decisiveSize != 0 && decisiveSize == other.decisiveSize && parent == other.parent && size != other.size;
    }

    private Layout crampedTwinOf(Layout child) {
        if (child.cramped == null) {
            Property added = child.added();
            child.cramped = register(
                    Property.inArray(added.key, added.kind, extentOf(added.kind).inArray()));
        }
        return child.cramped;
    }

    private Layout register(Property added) {
        Layout child = derive(added);
        if (!current.isValid()) {
            child.makeObsolete();
        }
        family.size++;
        if (child.neededSize() > child.size) {
            child.raiseRooms();
        }
        return child;
    }

    /** The size that would have a field for each property, as far as any has. */
    private int neededSize() {
        return Math.min(family.sizeToHold(numbers.count(), references.count()), family.largestSize());
    }

    final boolean isFullerThan(Layout other) {
        int difference = neededSize() - other.neededSize();
        return difference > 0 || (difference == 0 && propertyCount > other.propertyCount);
    }

    final Room room() {
        synchronized (family) {
            if (room == null) {
                room = new Room(neededSize());
            }
            return room;
        }
    }

    /** Objects were too small on their way here, so the sites that make them are to make larger ones. */
    private void raiseRooms() {
        for (Layout earlier = parent; earlier != null; earlier = earlier.parent) {
            Room old = earlier.room;
            if (old == null || old.size() < neededSize()) {
                earlier.room = new Room(neededSize());
                if (old != null) {
                    old.suffices().invalidate("objects turned out to need more fields");
                }
            }
        }
    }

    private @Nullable Layout createTransition(Object key, Kind kind, Growth growth) {
        Layout narrow = transitions.get(key);
        if (narrow != null && narrow.added().kind.holds(kind)) {
            return narrow;
        }
        if (propertyCount == MAX_PROPERTIES || family.size >= growth.familyLimit) {
            return null;
        }
        if (narrow != null) {
            family.markMixed(key, propertyCount);
            narrow.makeObsolete();
        }
        Kind stored = family.isMixed(key, propertyCount) ? Kind.REFERENCE : kind;
        Extent extent = extentOf(stored);
        Layout child = register(
                sizeWithFieldFor(stored) < 0
                        ? Property.inArray(key, stored, extent.inArray())
                        : Property.inField(key, stored, extent.inFields(), family.sizes));
        transitions.put(key, child);
        return child;
    }

    private void makeObsolete() {
        Deque<Layout> pending = new ArrayDeque<>();
        for (Layout layout = this; layout != null; layout = pending.poll()) {
            layout.current.invalidate("a number property now holds other values too");
            pending.addAll(layout.transitions.values());
            if (layout.cramped != null) {
                pending.add(layout.cramped);
            }
        }
    }

    final Layout dictionaryLayout() {
        synchronized (family) {
            if (family.dictionary == null) {
                family.dictionary = family.root.derive(null);
            }
            return family.dictionary;
        }
    }

    @SuppressWarnings("NullAway") // Only called on the target of a transition.
    final Property added() {
        return last;
    }

    /** Makes room in an object of layout {@code from} for this layout's properties. All sizes fold to constants. */
    @SuppressWarnings("NullAway") // The old layout vouches for the old arrays.
    final void reserve(ObjectStorage object, Layout from) {
        if (referencesLength > from.referencesLength) {
            object.moreReferences = from.referencesLength == 0
                    ? new Object[referencesLength]
                    : Arrays.copyOf(object.moreReferences, referencesLength);
        }
        if (numbersLength > from.numbersLength) {
            object.moreNumbers = from.numbersLength == 0
                    ? new long[numbersLength]
                    : Arrays.copyOf(object.moreNumbers, numbersLength);
        }
    }
}

package dev.praline.internal.storage;

import static dev.praline.internal.storage.ObjectStorage.NUMBER_FIELDS;
import static dev.praline.internal.storage.ObjectStorage.REFERENCE_FIELDS;

import dev.praline.Assumption;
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
    private final int numberCount;
    private final int referenceCount;
    private final int numbersLength;
    private final int referencesLength;
    private final Map<Object, Layout> transitions = new ConcurrentHashMap<>(2);

    /** Built on first use, as most layouts are only passed through. */
    private @Nullable PropertyTable table;

    /** Creates the root of a new family. */
    protected Layout(@Nullable Object dynamicType) {
        family = new Family(this, dynamicType);
        dictionary = false;
        parent = null;
        last = null;
        propertyCount = numberCount = referenceCount = numbersLength = referencesLength = 0;
    }

    /** Creates the layout that adds a property to {@code parent}, or with none the dictionary layout of a root. */
    protected Layout(Layout parent, @Nullable Property added) {
        this.parent = parent;
        family = parent.family;
        dictionary = added == null;
        last = added;
        numberCount = parent.numberCount + (added != null && added.kind != Kind.REFERENCE ? 1 : 0);
        referenceCount = parent.referenceCount + (added != null && added.kind == Kind.REFERENCE ? 1 : 0);
        propertyCount = numberCount + referenceCount;
        numbersLength = capacity(numberCount - NUMBER_FIELDS);
        referencesLength = capacity(referenceCount - REFERENCE_FIELDS);
    }

    private static int capacity(int needed) {
        return needed <= 0 ? 0 : Math.max(2, Integer.highestOneBit(needed - 1) * 2);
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

    /** Returns the layout with one more property that holds {@code kind}, or null if there may be no such layout. */
    final @Nullable Layout with(Object key, Kind kind, Growth growth) {
        Layout child = transitions.get(key);
        if (child != null && child.added().kind.holds(kind)) {
            return child;
        }
        synchronized (family) {
            return createTransition(key, kind, growth);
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
        Layout child = derive(new Property(key, stored, stored == Kind.REFERENCE ? referenceCount : numberCount));
        if (!current.isValid()) {
            child.makeObsolete();
        }
        family.size++;
        transitions.put(key, child);
        return child;
    }

    private void makeObsolete() {
        Deque<Layout> pending = new ArrayDeque<>();
        for (Layout layout = this; layout != null; layout = pending.poll()) {
            layout.current.invalidate("a number property now holds other values too");
            pending.addAll(layout.transitions.values());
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

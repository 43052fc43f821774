package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The virtual objects of one path. Forks and states share a map until somebody writes. */
final class Heap {
    private static final int MIN_SWEEP = 24;

    private Map<Virtual, Contents> objects;
    private boolean shared;
    private int sweepAt;

    Heap(Map<Virtual, Contents> objects) {
        this.objects = objects;
        this.sweepAt = 2 * objects.size() + MIN_SWEEP;
    }

    Heap fork() {
        Heap copy = new Heap(objects);
        copy.sweepAt = sweepAt;
        copy.shared = true;
        shared = true;
        return copy;
    }

    Contents get(Virtual object) {
        return Objects.requireNonNull(objects.get(object));
    }

    void set(Virtual object, Contents contents) {
        if (shared) {
            objects = new HashMap<>(objects);
            shared = false;
        }
        objects.put(object, contents);
    }

    /** Sets a field or element. Contents never change, as states share them. */
    void set(Virtual object, int position, Value value) {
        Contents old = get(object);
        if (!old.values()[position].equals(value)) {
            Value[] values = old.values().clone();
            values[position] = value;
            set(object, withValues(old, values));
        }
    }

    static Contents withValues(Contents contents, Value[] values) {
        if (contents instanceof Contents.Fields fields) {
            return new Contents.Fields(fields.layout(), values);
        }
        return contents instanceof Contents.Elements ? new Contents.Elements(values) : contents;
    }

    /** Whether one virtual object can stand for both. */
    static boolean areAlike(Virtual first, Contents ofFirst, Virtual second, Contents ofSecond) {
        return first.stamp().type() == second.stamp().type()
                && ofFirst.getClass() == ofSecond.getClass()
                && ofFirst.values().length == ofSecond.values().length
                && (!(ofFirst instanceof Contents.Fields fields)
                        || fields.layout().equals(((Contents.Fields) ofSecond).layout()));
    }

    Map<Virtual, Contents> view() {
        return objects;
    }

    boolean needsSweep() {
        return objects.size() > sweepAt;
    }

    Map<Virtual, Contents> reachableFrom(List<Virtual> roots) {
        Map<Virtual, Contents> reached = new LinkedHashMap<>();
        List<Virtual> found = new ArrayList<>(roots);
        for (int next = 0; next < found.size(); next++) {
            Contents contents = get(found.get(next));
            if (reached.put(found.get(next), contents) == null) {
                for (Value value : contents.values()) {
                    if (value instanceof Virtual object) {
                        found.add(object);
                    }
                }
            }
        }
        return reached;
    }
}

package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.CodeBlock;
import dev.praline.evaluator.jvm.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Joins paths that have come to the same instruction. Values that differ become phis. Virtual objects merge field by
 * field, even different ones, as long as each path's objects pair up one to one; any other is allocated on its path.
 */
final class Merger {
    /** More kinds of path than this are merged even where it loses something. */
    private static final int MAX_GROUPS = 6;

    private final List<Path> paths;
    private final Path merged;

    /** The inputs of each phi, one for each path. */
    private final Map<List<Value>, Phi> phis = new LinkedHashMap<>();

    /** For each path, the objects that each of its virtual objects is merged with. */
    private final List<Map<Virtual, List<Value>>> partners = new ArrayList<>();

    private final List<List<Value>> conflicts = new ArrayList<>();

    private Merger(List<Path> paths) {
        this.paths = paths;
        merged = paths.get(0).fork();
        merged.heap = new Heap(new HashMap<>());
        for (int i = 0; i < paths.size(); i++) {
            partners.add(new HashMap<>());
        }
    }

    /**
     * The paths on which to evaluate a block. A light block is evaluated once for each kind of path, so that a test of
     * what a callee returned, or a further return, sees each result and not a phi of them.
     */
    static List<Path> mergeAlike(List<Path> paths, CodeBlock block) {
        if (paths.size() == 1) {
            return paths;
        }
        Map<List<@Nullable Object>, List<Path>> groups = new LinkedHashMap<>();
        for (int i = 0; block.isLight() && i < paths.size(); i++) {
            List<@Nullable Object> kind = kindOf(paths.get(i), block.start);
            groups.putIfAbsent(kind, new ArrayList<>());
            Objects.requireNonNull(groups.get(kind)).add(paths.get(i));
        }
        if (groups.isEmpty() || groups.size() > MAX_GROUPS) {
            return List.of(merge(paths, block.start));
        }
        List<Path> result = new ArrayList<>();
        for (List<Path> group : groups.values()) {
            result.add(merge(group, block.start));
        }
        return result;
    }

    /** What a test could tell apart in the path's frame. */
    private static List<@Nullable Object> kindOf(Path path, int index) {
        path.frame.dropDeadLocals(index);
        List<@Nullable Object> kind = new ArrayList<>();
        for (int slot = 0; slot < path.frame.size(); slot++) {
            Value raw = path.frame.slot(slot);
            Value value = raw == null ? null : path.known(raw);
            if (value == null || value.kind() != Kind.REFERENCE) {
                kind.add(value instanceof Constant && Stamp.BOOLEAN.includes(value.stamp()) ? value : null);
            } else {
                boolean isNumber = Number.class.isAssignableFrom(value.stamp().type());
                kind.add(value instanceof Constant && !isNumber ? value : path.stamp(value));
            }
        }
        return kind;
    }

    static Path merge(List<Path> paths, int index) {
        for (Path path : paths) {
            path.frame.dropDeadLocals(index);
        }
        while (paths.size() > 1) {
            Merger merger = new Merger(paths);
            merger.mergeFrames();
            if (merger.conflicts.isEmpty()) {
                return merger.link(index);
            }
            merger.allocateConflicts();
        }
        return paths.get(0);
    }

    private void mergeFrames() {
        Value[] values = new Value[paths.size()];
        // The callers' frames name their objects on every path, so those come first and keep their names.
        for (Virtual object : merged.frame.outerVirtuals()) {
            Arrays.fill(values, object);
            Value value = mergeValues(values);
            if (value != object) {
                merged.heap.set(object, new Contents.Escaped(value));
            }
        }
        for (int slot = 0; slot < merged.frame.size(); slot++) {
            merged.frame.setSlot(slot, gatherSlot(slot, values) ? mergeValues(values) : null);
        }
    }

    /** Returns false for a slot that no code can read, as it is not set alike on every path. */
    private boolean gatherSlot(int slot, Value[] values) {
        for (int i = 0; i < values.length; i++) {
            Value value = paths.get(i).frame.slot(slot);
            if (value == null || (i > 0 && value.kind() != values[0].kind())) {
                return false;
            }
            values[i] = value;
        }
        return true;
    }

    private Value mergeValues(Value[] raw) {
        if (!(raw[0] instanceof Virtual) && allEqual(raw)) {
            return raw[0];
        }
        Value[] values = new Value[raw.length];
        boolean anyVirtual = false;
        for (int i = 0; i < values.length; i++) {
            values[i] = paths.get(i).known(raw[i]);
            anyVirtual |= values[i] instanceof Virtual;
        }
        if (anyVirtual) {
            return mergeObjects(List.of(values));
        } else if (allEqual(values)) {
            return values[0];
        }
        Value box = mergeBoxes(values);
        return box != null ? box : phi(List.of(values));
    }

    private static boolean allEqual(Value[] values) {
        for (Value value : values) {
            if (!value.equals(values[0])) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Value mergeBoxes(Value[] values) {
        Boxed first = Boxes.asBox(values[0]);
        Value[] contents = new Value[values.length];
        for (int i = 0; i < values.length; i++) {
            Boxed box = Boxes.asBox(values[i]);
            if (first == null || box == null || box.type != first.type) {
                return null;
            }
            contents[i] = box.value;
        }
        return Boxes.box(Objects.requireNonNull(first).type, mergeValues(contents));
    }

    private Value mergeObjects(List<Value> objects) {
        if (objects.get(0) instanceof Virtual seen
                && objects.equals(partners.get(0).get(seen))) {
            return seen;
        }
        if (!(objects.get(0) instanceof Virtual first) || !pairUp(first, objects)) {
            conflicts.add(objects);
            return objects.get(0);
        }
        Contents[] contents = new Contents[objects.size()];
        for (int i = 0; i < contents.length; i++) {
            partners.get(i).put((Virtual) objects.get(i), objects);
            contents[i] = paths.get(i).heap.get((Virtual) objects.get(i));
        }
        Value[] original = contents[0].values();
        Value[] fields = original;
        Value[] values = new Value[contents.length];
        for (int field = 0; field < original.length; field++) {
            for (int i = 0; i < values.length; i++) {
                values[i] = contents[i].values()[field];
            }
            Value value = mergeValues(values);
            if (value != original[field]) {
                fields = fields == original ? original.clone() : fields;
                fields[field] = value;
            }
        }
        merged.heap.set(first, fields == original ? contents[0] : Heap.withValues(contents[0], fields));
        return first;
    }

    private boolean pairUp(Virtual first, List<Value> objects) {
        Contents contents = paths.get(0).heap.get(first);
        for (int i = 0; i < objects.size(); i++) {
            if (!(objects.get(i) instanceof Virtual object)
                    || partners.get(i).containsKey(object)
                    || !Heap.areAlike(first, contents, object, paths.get(i).heap.get(object))) {
                return false;
            }
        }
        return true;
    }

    private Phi phi(List<Value> inputs) {
        Phi phi = phis.get(inputs);
        if (phi == null) {
            Stamp stamp = null;
            for (int i = 0; i < inputs.size(); i++) {
                if (!inputs.get(i).equals(Constant.NULL)) {
                    Stamp input = paths.get(i).stamp(inputs.get(i));
                    stamp = stamp == null ? input : stamp.union(input);
                }
            }
            Objects.requireNonNull(stamp, "the inputs differ, so one is not null");
            phi = merged.evaluation.graph.newPhi(
                    merged.block, inputs.contains(Constant.NULL) ? stamp.withNull() : stamp);
            phis.put(inputs, phi);
        }
        return phi;
    }

    private void allocateConflicts() {
        for (List<Value> values : conflicts) {
            for (int i = 0; i < values.size(); i++) {
                if (values.get(i) instanceof Virtual) {
                    paths.get(i).real(values.get(i));
                }
            }
        }
    }

    private Path link(int index) {
        Scope dominator = paths.get(0).scope;
        boolean sameState = true;
        for (int i = 0; i < paths.size(); i++) {
            Path path = paths.get(i);
            Value[] arguments = new Value[phis.size()];
            int position = 0;
            for (List<Value> inputs : phis.keySet()) {
                arguments[position++] = path.real(inputs.get(i));
            }
            path.block.end(new Terminator.Jump(merged.block, arguments));
            dominator = dominator.commonAncestor(path.scope);
            merged.loads = merged.loads.intersection(path.loads);
            sameState &= path.resume == merged.resume;
        }
        merged.scope = new Scope(dominator);
        merged.heap = new Heap(merged.heap.view());
        merged.block.state = sameState ? merged.resume : merged.resumeBefore(index);
        return merged;
    }
}

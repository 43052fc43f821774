package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * One guess at a state that covers every iteration of a loop: the state on entry, with phis where the widening says
 * that it changes. The guess is right if every back edge matches it. Where one does not, the widening grows.
 */
final class LoopHeader {
    /** The position of a box's primitive, apart from those of fields. */
    private static final int BOX_CONTENT = -1;

    private final Widening widening;
    private final Path entry;
    private final Path start;
    private final Frame frame;
    private final Heap heap = new Heap(new HashMap<>());
    private final List<Value> entryInputs = new ArrayList<>();

    /** The widening at the first place where each virtual object was met. */
    private final Map<Virtual, Widening> places = new HashMap<>();

    private boolean stable = true;
    private boolean wouldGainByPeeling;

    private LoopHeader(Path entry, Widening widening) {
        this.entry = entry;
        this.widening = widening;
        start = entry.fork();
        frame = start.frame;
    }

    /** Ends the entry's block with a jump to a new header, replacing that to an earlier guess. */
    static LoopHeader enter(Path entry, Widening widening, int index) {
        LoopHeader header;
        do {
            header = new LoopHeader(entry, widening);
        } while (!header.generalizeFrame());
        header.open(index);
        return header;
    }

    /** The path at the start of an iteration. */
    Path start() {
        return start;
    }

    /** Whether a slot starts out as something else than the virtual object or box that each iteration puts there. */
    boolean wouldGainByPeeling() {
        return wouldGainByPeeling;
    }

    /** Returns false if it had to allocate an object on entry, which may have taken others with it. */
    private boolean generalizeFrame() {
        List<Virtual> outer = frame.outerVirtuals();
        for (int i = 0; i < outer.size(); i++) {
            Virtual object = outer.get(i);
            if (entry.resolved(object) == object) {
                generalize(object, outerPart(i));
            } else {
                heap.set(object, entry.heap.get(object));
            }
        }
        for (int slot = 0; slot < frame.size(); slot++) {
            Value value = frame.slot(slot);
            Widening part = widening.part(slot);
            frame.setSlot(slot, value == null || part.dead ? null : generalize(value, part));
        }
        return stable;
    }

    private Widening outerPart(int position) {
        return widening.part(BOX_CONTENT - 1 - position);
    }

    private Value generalize(Value raw, Widening place) {
        Value value = entry.known(raw);
        if (value instanceof Virtual object) {
            if ((place.escapes || place.phi != null) && !(entry.heap.get(object) instanceof Contents.Uninitialized)) {
                entry.real(object);
                stable = false;
            } else if (places.putIfAbsent(object, place) == null) {
                generalizeContents(object, place);
            }
            return object;
        } else if (place.phi != null) {
            entryInputs.add(value);
            return entry.evaluation.graph.newPhi(start.block, place.cover(value, entry.stamp(value)));
        }
        Boxed box = Boxes.asBox(value);
        Widening content = place.existingPart(BOX_CONTENT);
        return box == null || content == null ? value : new Boxed(box.type, generalize(box.value, content));
    }

    private void generalizeContents(Virtual object, Widening place) {
        Contents contents = entry.heap.get(object);
        Value[] values = contents.values().clone();
        for (int i = 0; i < values.length; i++) {
            Widening part = values[i] instanceof Virtual ? place.part(i) : place.existingPart(i);
            values[i] = part == null ? values[i] : generalize(values[i], part);
        }
        heap.set(object, Heap.withValues(contents, values));
    }

    private void open(int index) {
        Value[] inputs = new Value[entryInputs.size()];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = entry.real(entryInputs.get(i));
        }
        entry.block.end(new Terminator.Jump(start.block, inputs));
        start.frame = frame.copy();
        start.heap = new Heap(heap.view()).fork();
        start.loads = KnownLoads.NONE;
        start.block.state = start.resumeBefore(index);
        start.check(new Operation.CheckValid(), Stamp.VOID);
    }

    /** Ends the path with a jump to the header and returns true, or widens and returns false. */
    boolean close(Path path, Block header) {
        BackEdge edge = new BackEdge(path, header);
        while (edge.allocateForPhis()) {
            edge = new BackEdge(path, header);
        }
        if (stable) {
            Value[] inputs = new Value[header.phis.size()];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = path.real(Objects.requireNonNull(edge.inputs.get(header.phis.get(i))));
            }
            path.block.end(new Terminator.Jump(header, inputs));
        }
        return stable;
    }

    /** The comparison of one back edge with the header, in the order in which the header was made. */
    private final class BackEdge {
        private final Path path;
        private final Set<Value> phis;
        private final Map<Value, Value> inputs = new LinkedHashMap<>();
        private final Map<Virtual, Value> successors = new HashMap<>();
        private final Set<Value> claimed = new HashSet<>();

        BackEdge(Path path, Block header) {
            this.path = path;
            this.phis = new HashSet<>(header.phis);
            List<Virtual> outer = frame.outerVirtuals();
            for (int i = 0; i < outer.size(); i++) {
                if (places.containsKey(outer.get(i))) {
                    match(outer.get(i), outer.get(i), outerPart(i));
                }
            }
            for (int slot = 0; slot < frame.size(); slot++) {
                Value before = frame.slot(slot);
                Value after = path.frame.slot(slot);
                if (before != null && (after == null || after.kind() != before.kind())) {
                    widening.part(slot).dead = true;
                    stable = false;
                } else if (before != null && after != null) {
                    match(before, after, widening.part(slot));
                }
            }
        }

        /** Returns whether it allocated anything, after which objects that matched may no longer. */
        boolean allocateForPhis() {
            boolean allocated = false;
            for (Value input : inputs.values()) {
                if (path.resolved(input) instanceof Virtual) {
                    path.real(input);
                    allocated = true;
                }
            }
            return allocated;
        }

        private void match(Value before, Value raw, Widening place) {
            Value after = path.known(raw);
            Boxed boxBefore = Boxes.asBox(before);
            Boxed boxAfter = Boxes.asBox(after);
            if (before instanceof Virtual object && places.containsKey(object)) {
                matchObject(object, after);
            } else if (phis.contains(before)) {
                inputs.put(before, after);
                Stamp stamp = path.stamp(after);
                if (after.equals(Constant.NULL)
                        ? before.stamp().nonNull()
                        : !before.stamp().includes(stamp)) {
                    place.cover(after, stamp);
                    stable = false;
                }
            } else if (before instanceof Boxed box && before == raw && phis.contains(box.value)) {
                inputs.put(box.value, box.value);
            } else if (before.equals(raw) || path.known(before).equals(after)) {
                return;
            } else if (boxBefore != null && boxAfter != null && boxBefore.type == boxAfter.type) {
                match(boxBefore.value, boxAfter.value, place.part(BOX_CONTENT));
            } else {
                wouldGainByPeeling |= after instanceof Virtual || (after instanceof Boxed && boxBefore == null);
                // Null last, as it brings no class.
                Value first = before.equals(Constant.NULL) ? after : before;
                place.cover(first, first == before ? entry.stamp(before) : path.stamp(after));
                place.cover(after, path.stamp(after));
                stable = false;
            }
        }

        private void matchObject(Virtual before, Value after) {
            Widening place = Objects.requireNonNull(places.get(before));
            Value earlier = successors.putIfAbsent(before, after);
            if (earlier == after) {
                return;
            }
            Contents contents = heap.get(before);
            if (earlier != null
                    || !(after instanceof Virtual object)
                    || !claimed.add(object)
                    || !Heap.areAlike(before, contents, object, path.heap.get(object))) {
                place.escapes = true;
                stable = false;
                return;
            }
            Value[] old = contents.values();
            Value[] current = path.heap.get(object).values();
            for (int i = 0; i < old.length; i++) {
                if (old[i] != current[i] || !(old[i] instanceof Constant)) {
                    match(old[i], current[i], place.part(i));
                }
            }
        }
    }
}

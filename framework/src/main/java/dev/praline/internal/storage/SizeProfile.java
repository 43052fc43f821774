package dev.praline.internal.storage;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the size of one site's objects. The first few get the largest, and show what they come to hold. If a later
 * one lacks room, its layout raises the size for all that follow.
 */
public abstract class SizeProfile {
    private static final int SAMPLES = 16;

    private final int largest;

    /** The size that compiled code uses, and the interpreter too once it has seen enough. */
    @CompilationFinal
    private Room room;

    /** The layout of the sample that needed most. */
    private @Nullable Layout fullest;

    /** Null when there have been enough. Guarded by this. */
    private @Nullable List<WeakReference<ObjectStorage>> samples = new ArrayList<>();

    protected SizeProfile(Sizes sizes, Layout root) {
        root.family.useSizes(sizes);
        largest = sizes.largest();
        room = new Room(largest);
    }

    protected final int size() {
        if (CompilerDirectives.inInterpreter() && samples != null) {
            return largest;
        }
        if (!room.suffices().isValid()) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            updateRoom();
        }
        return room.size();
    }

    protected final void observe(ObjectStorage allocated) {
        if (CompilerDirectives.inInterpreter() && samples != null) {
            learnFromSamples(allocated);
        }
    }

    /** Looks at all of them each time, as an object may get its properties long after it is made. */
    private synchronized void learnFromSamples(ObjectStorage next) {
        List<WeakReference<ObjectStorage>> earlier = samples;
        if (earlier == null) {
            return;
        }
        for (WeakReference<ObjectStorage> sample : earlier) {
            ObjectStorage object = sample.get();
            if (object != null && Elements.areMany(object)) {
                // Next to its elements an array's size matters little, and a JIT checks one class faster than two.
                fullest = null;
                room = new Room(largest);
                samples = null;
                return;
            }
            if (object != null && (fullest == null || object.layout.isFullerThan(fullest))) {
                fullest = object.layout;
            }
        }
        updateRoom();
        earlier.add(new WeakReference<>(next));
        samples = earlier.size() > SAMPLES && fullest != null ? null : earlier;
        if (earlier.size() > SAMPLES) {
            earlier.remove(0);
        }
    }

    private synchronized void updateRoom() {
        if (fullest != null) {
            room = fullest.room();
        }
    }
}

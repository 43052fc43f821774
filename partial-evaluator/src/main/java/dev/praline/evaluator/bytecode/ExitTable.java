package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.backend.ExitListener;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.resume.ResumePoint;
import dev.praline.internal.runtime.StackRoom;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The side table of one method: for each exit's number, where it leads and what the values that it passes are. */
public final class ExitTable {
    /** A state, as the exits of one method reach it. */
    static final class Destination {
        final ResumePoint point;

        /** The variable for each value that is passed; null for one that this state does not need. */
        @Nullable
        Variable[] passed = {};

        Destination(FrameState state) {
            point = new ResumePoint(state);
        }
    }

    private static final MethodHandle FINISH = findFinish();

    /** A JIT does not take an instance field for a constant, so it never inlines the resumer into a unit's code. */
    final MethodHandle finish = FINISH;

    final ExitListener listener;
    final Spill spill;

    private final List<Destination> destinations = new ArrayList<>();
    private final List<@Nullable Exit> exits = new ArrayList<>();

    ExitTable(ExitListener listener, Spill spill) {
        this.listener = listener;
        this.spill = spill;
    }

    private static MethodHandle findFinish() {
        try {
            return MethodHandles.lookup().findVirtual(Snapshot.class, "finish", MethodType.methodType(Object.class));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the exit's number. */
    int add(Destination destination, @Nullable Exit exit) {
        destinations.add(destination);
        exits.add(exit);
        return exits.size() - 1;
    }

    public Snapshot take(int number) {
        StackRoom.requireToLink();
        return new Snapshot(this, destinations.get(number), exits.get(number));
    }
}

package dev.praline.graal.runtime;

import dev.praline.evaluator.graph.Exit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import jdk.vm.ci.hotspot.HotSpotSpeculationLog;
import jdk.vm.ci.meta.SpeculationLog.Speculation;
import jdk.vm.ci.meta.SpeculationLog.SpeculationReason;
import jdk.vm.ci.meta.SpeculationLog.SpeculationReasonEncoding;

/**
 * The speculations of one version. Each exit counts as one, because HotSpot notes a speculation that fails, at no cost
 * to the code. The log's methods take time in proportion to its length, so only refutations outlive the version.
 */
final class Speculations extends HotSpotSpeculationLog {
    private record NotTaken(int number, Exit exit) implements SpeculationReason {
        @Override
        public SpeculationReasonEncoding encode(Supplier<SpeculationReasonEncoding> encodings) {
            SpeculationReasonEncoding encoding = encodings.get();
            // Graal's own start with a positive number.
            encoding.addInt(~number);
            return encoding;
        }
    }

    private final Map<Exit, Speculation> exits = new IdentityHashMap<>();
    private final Set<SpeculationReason> graalsOwn = new HashSet<>();
    private final Set<SpeculationReason> refuted;

    /** @param refuted those of Graal's own speculations that have failed in any version */
    Speculations(Set<SpeculationReason> refuted) {
        this.refuted = refuted;
    }

    Speculation of(Exit exit) {
        Speculation known = exits.get(exit);
        if (known == null) {
            known = super.speculate(new NotTaken(exits.size(), exit));
            exits.put(exit, known);
        }
        return known;
    }

    @Override
    public boolean maySpeculate(SpeculationReason reason) {
        return !refuted.contains(reason);
    }

    @Override
    public Speculation speculate(SpeculationReason reason) {
        graalsOwn.add(reason);
        return super.speculate(reason);
    }

    /** Returns whether one of Graal's own has failed, such as that a check can be moved out of its loop. */
    synchronized boolean learnFromFailures() {
        collectFailedSpeculations();
        boolean failed = false;
        for (SpeculationReason reason : graalsOwn) {
            if (!super.maySpeculate(reason)) {
                refuted.add(reason);
                failed = true;
            }
        }
        return failed;
    }

    synchronized List<Exit> takenExits() {
        collectFailedSpeculations();
        List<Exit> taken = new ArrayList<>();
        for (Speculation speculation : exits.values()) {
            if (speculation.getReason() instanceof NotTaken reason && !super.maySpeculate(reason)) {
                taken.add(reason.exit());
            }
        }
        return taken;
    }
}

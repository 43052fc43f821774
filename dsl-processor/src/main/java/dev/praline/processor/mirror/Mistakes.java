package dev.praline.processor.mirror;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.lang.model.element.Element;

/** Collects mistakes, so that one compilation reports all that do not depend on each other. */
public final class Mistakes {
    private final List<Mistake> found = new ArrayList<>();

    public void add(Element element, String message) {
        found.add(Mistake.at(element, message));
    }

    /** Runs a step, and returns nothing if it finds a mistake. */
    public <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (Mistake mistake) {
            found.add(mistake);
            return Optional.empty();
        }
    }

    public int count() {
        return found.size();
    }

    public boolean mayResolveLater() {
        return found.stream().anyMatch(Mistake::mayResolveLater);
    }

    public List<Mistake> all() {
        return List.copyOf(found);
    }
}

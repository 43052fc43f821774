package dev.praline.processor.emit;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Hands out identifiers that differ from each other and from those already taken. */
final class Names {
    private final Set<String> taken;

    Names(Collection<String> taken) {
        this.taken = new HashSet<>(taken);
    }

    String fresh(String wanted) {
        String name = wanted;
        for (int suffix = 2; SourceVersion.isKeyword(name) || !taken.add(name); suffix++) {
            name = wanted + suffix;
        }
        return name;
    }

    Names copy() {
        return new Names(taken);
    }
}

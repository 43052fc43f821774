package dev.praline.polyglot.values;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Converts sources and their sections. A source that came from Truffle goes back as the same one. */
public final class Sources {
    private final Map<dev.praline.source.Source, Source> originals = Collections.synchronizedMap(new WeakHashMap<>());

    Sources() {}

    public dev.praline.source.Source inward(Source source) {
        dev.praline.source.Source converted = dev.praline.source.Source.newBuilder(
                        source.getLanguage(), source.getCharacters(), source.getName())
                .path(source.getPath())
                .interactive(source.isInteractive())
                .build();
        // An equal key from before may be collected first.
        originals.remove(converted);
        originals.put(converted, source);
        return converted;
    }

    public Source outward(dev.praline.source.Source source) {
        Source original = originals.get(source);
        return original != null
                ? original
                : Source.newBuilder(source.getLanguage(), source.getCharacters(), source.getName())
                        .build();
    }

    @Nullable
    SourceSection outward(dev.praline.source.@Nullable SourceSection section) {
        if (section == null) {
            return null;
        }
        Source source = outward(section.getSource());
        int index = section.getCharIndex() + byteOrderMarks(source, section.getSource());
        return source.createSection(index, section.getCharLength());
    }

    dev.praline.source.@Nullable SourceSection inward(@Nullable SourceSection section) {
        if (section == null || !section.isAvailable() || !section.getSource().hasCharacters()) {
            return null;
        }
        dev.praline.source.Source source = inward(section.getSource());
        int marks = byteOrderMarks(section.getSource(), source);
        int start = Math.max(0, section.getCharIndex() - marks);
        return source.createSection(start, Math.max(start, section.getCharEndIndex() - marks) - start);
    }

    /** Truffle keeps a mark in the text, and Praline drops it. */
    private static int byteOrderMarks(Source theirs, dev.praline.source.Source ours) {
        return theirs.getLength() - ours.getLength();
    }
}

package dev.praline.instrumentation;

import dev.praline.nodes.RootNode;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Chooses the places that a tool hears of. A place must meet every condition. */
public final class SourceSectionFilter {
    /** Every node that can be instrumented and has a position. */
    public static final SourceSectionFilter ANY = newBuilder().build();

    private final List<Predicate<EventContext>> conditions;

    private SourceSectionFilter(List<Predicate<EventContext>> conditions) {
        this.conditions = List.copyOf(conditions);
    }

    public static Builder newBuilder() {
        return new Builder();
    }

    boolean includes(EventContext place) {
        for (Predicate<EventContext> condition : conditions) {
            if (!condition.test(place)) {
                return false;
            }
        }
        return true;
    }

    /** Collects the conditions of a filter. */
    public static final class Builder {
        private final List<Predicate<EventContext>> conditions = new ArrayList<>();
        private boolean includesInternal = true;

        private Builder() {}

        /** Nodes with any of these tags, which are subclasses of {@link Tag}. */
        public Builder tagIs(Class<?>... tags) {
            return where(hasAny(tags));
        }

        /** Nodes with none of these tags. */
        public Builder tagIsNot(Class<?>... tags) {
            return where(hasAny(tags).negate());
        }

        /** Nodes in any of these sources. */
        public Builder sourceIs(Source... sources) {
            return sourceIs(List.of(sources)::contains);
        }

        /** Nodes in the sources that pass the test. */
        public Builder sourceIs(Predicate<Source> test) {
            return where(place -> test.test(place.getInstrumentedSourceSection().getSource()));
        }

        /** Nodes whose section touches the line, counted from 1. */
        public Builder lineIs(int line) {
            return lineIn(line, 1);
        }

        /** Nodes whose section touches any of these lines. */
        public Builder lineIn(int firstLine, int count) {
            return where(place -> {
                SourceSection section = place.getInstrumentedSourceSection();
                return section.getEndLine() >= firstLine && section.getStartLine() - firstLine < count;
            });
        }

        /** Nodes in the roots whose name passes the test. A root with no name has the empty one. */
        public Builder rootNameIs(Predicate<String> test) {
            return where(place ->
                    test.test(Objects.requireNonNullElse(place.getRootNode().getName(), "")));
        }

        /** Whether the nodes of {@linkplain RootNode#isInternal internal} roots count, as they do by default. */
        public Builder includeInternal(boolean include) {
            includesInternal = include;
            return this;
        }

        public SourceSectionFilter build() {
            List<Predicate<EventContext>> all = new ArrayList<>(conditions);
            if (!includesInternal) {
                all.add(place -> !place.getRootNode().isInternal());
            }
            return new SourceSectionFilter(all);
        }

        private Builder where(Predicate<EventContext> condition) {
            conditions.add(condition);
            return this;
        }

        private static Predicate<EventContext> hasAny(Class<?>[] classes) {
            List<Class<? extends Tag>> tags = new ArrayList<>();
            for (Class<?> type : classes) {
                if (!Tag.class.isAssignableFrom(type)) {
                    throw new IllegalArgumentException(type.getName() + " is no tag: it does not extend Tag");
                }
                tags.add(type.asSubclass(Tag.class));
            }
            return place -> tags.stream().anyMatch(place::hasTag);
        }
    }
}

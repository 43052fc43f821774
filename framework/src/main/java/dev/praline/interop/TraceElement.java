package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.GuestException;
import dev.praline.exception.GuestStackFrame;
import dev.praline.source.SourceSection;
import org.jspecify.annotations.Nullable;

/** One call in the stack trace of an exception, as a value. */
final class TraceElement implements GuestObject {
    static {
        InteropExports.register(new Exports());
    }

    private final @Nullable String name;
    private final @Nullable SourceSection location;

    private TraceElement(GuestStackFrame frame) {
        this.name = frame.getRootNode().getName();
        this.location = frame.getSourceLocation();
    }

    @Boundary
    static ReadOnlyArray allOf(GuestException error) {
        return ReadOnlyArray.of(
                error.getGuestStackTrace().stream().map(TraceElement::new).toArray());
    }

    @Override
    public String toString() {
        return name == null ? "<unnamed>" : name;
    }

    private static final class Exports extends StatelessExports {
        Exports() {
            super(TraceElement.class);
        }

        @Override
        public boolean hasExecutableName(Object receiver) {
            return ((TraceElement) receiver).name != null;
        }

        @Override
        public Object getExecutableName(Object receiver) throws UnsupportedMessageException {
            return Defaults.present(((TraceElement) receiver).name);
        }

        @Override
        public boolean hasSourceLocation(Object receiver) {
            return ((TraceElement) receiver).location != null;
        }

        @Override
        public SourceSection getSourceLocation(Object receiver) throws UnsupportedMessageException {
            return Defaults.present(((TraceElement) receiver).location);
        }
    }
}

package dev.praline.sl;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.Frame;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameInstance;
import dev.praline.sl.parser.SlParser;
import dev.praline.sl.runtime.SlContext;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.Strings;
import dev.praline.source.Source;
import dev.praline.strings.GuestString;
import java.util.List;
import java.util.StringJoiner;

/** The builtins that load code, or reach the frames of their callers. {@code FrameUse} has those frames tracked. */
final class ReflectionBuiltins {
    private ReflectionBuiltins() {}

    static final class DefineFunction extends Builtin {
        DefineFunction(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object code, Object unused) {
            if (!(code instanceof GuestString text)) {
                throw typeError(code);
            }
            define(context(), text);
            return text;
        }

        @Boundary
        private static void define(SlContext context, GuestString text) {
            Source source = Source.newBuilder(SimpleLanguage.ID, text.toString(), "[defineFunction]")
                    .build();
            context.define(SlParser.parse(context, source).functions());
        }
    }

    static final class Eval extends Builtin {
        Eval(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object languageId, Object code) {
            if (!(languageId instanceof GuestString id && code instanceof GuestString text)) {
                throw typeError(languageId, code);
            }
            return foreign().importValue(evaluate(id, text));
        }

        @Boundary
        private Object evaluate(GuestString id, GuestString text) {
            CallTarget program;
            try {
                program = context()
                        .env()
                        .parsePublic(Source.newBuilder(id.toString(), text.toString(), "(eval)")
                                .build());
            } catch (IllegalArgumentException unknown) {
                throw new SlException("Unknown language: " + id, this);
            }
            return program.call();
        }
    }

    static final class StackTrace extends Builtin {
        StackTrace(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object first, Object second) {
            return describe(context());
        }

        @Boundary
        private static GuestString describe(SlContext context) {
            StringJoiner lines = new StringJoiner("\n");
            for (FrameInstance call : context.env().getTrackedFrames()) {
                if (!call.root().isInternal()) {
                    lines.add(describe(call));
                }
            }
            if (context.env().hasUntrackedFrames()) {
                lines.add("(older frames are not tracked)");
            }
            return GuestString.fromJavaString(lines.toString());
        }

        private static String describe(FrameInstance call) {
            StringBuilder line =
                    new StringBuilder("Frame: root ").append(call.root().getName());
            FrameDescriptor slots = call.frame().getFrameDescriptor();
            for (int slot = 0; slot < slots.getNumberOfSlots(); slot++) {
                Object name = slots.getSlotName(slot);
                Object value = call.frame().getValue(slot);
                if (name != null && value != null) {
                    line.append(", ").append(name).append('=').append(Strings.show(value));
                }
            }
            return line.toString();
        }
    }

    static final class HelloEqualsWorld extends Builtin {
        private static final GuestString WORLD = GuestString.fromJavaString("world");

        HelloEqualsWorld(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object first, Object second) {
            setHello(context());
            return WORLD;
        }

        @Boundary
        private static void setHello(SlContext context) {
            // The first frame is this builtin's own. There is no second when the host called it.
            List<FrameInstance> calls = context.env().getTrackedFrames();
            if (calls.size() < 2) {
                if (context.env().hasUntrackedFrames()) {
                    throw new SlException("The caller of helloEqualsWorld started before frames were tracked", null);
                }
                return;
            }
            Frame caller = calls.get(1).frame();
            FrameDescriptor slots = caller.getFrameDescriptor();
            for (int slot = 0; slot < slots.getNumberOfSlots(); slot++) {
                if ("hello".equals(slots.getSlotName(slot))) {
                    caller.setObject(slot, WORLD);
                    return;
                }
            }
        }
    }
}

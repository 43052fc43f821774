package dev.praline;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.FrameInstance;
import dev.praline.frame.Local;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.Embeddable;
import dev.praline.internal.embed.LanguageSession;
import dev.praline.internal.embed.StandardInput;
import dev.praline.interop.InteropLibrary;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.options.OptionKey;
import dev.praline.options.OptionValues;
import dev.praline.source.Source;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A guest language. Annotate the subclass with {@link Registration}, give it a public constructor that does no work, and
 * list it as a provider of this class for {@link java.util.ServiceLoader}. Each context has an instance of its own.
 *
 * @param <C> the language's state in one context
 */
public abstract class Language<C> extends Embeddable {
    @CompilationFinal
    @Nullable
    C context;

    /** Names a language. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    public @interface Registration {
        /** What sources, options and the launcher call the language, such as {@code sl}. */
        String id();

        /** What people call it. */
        String name();

        /** The global that a program must define to be run by the launcher, if there is one. */
        String entryPoint() default "";
    }

    protected Language() {}

    /** Creates the state of a context, when the context first uses this language. Guest code cannot run yet. */
    protected abstract C createContext(Env env);

    /**
     * Finishes what {@link #createContext} began. Guest code can run. If this throws, the state is disposed of, and the
     * context refuses the language from then on.
     */
    protected void initializeContext(C context) {}

    /** The last chance to run guest code, as the context closes. */
    protected void finalizeContext(C context) {}

    /** Frees what the state holds. It is called even if {@link #finalizeContext} threw. */
    protected void disposeContext(C context) {}

    /**
     * Parses a source, without running it. Calling the result with no arguments evaluates the source.
     *
     * @throws dev.praline.exception.SyntaxException if the source is not a program
     */
    protected abstract CallTarget parse(ParsingRequest request);

    /**
     * Parses an expression for a debugger, or returns null if the language cannot. The result gets no call target: it
     * is executed with the frame of the request's location.
     *
     * @throws dev.praline.exception.SyntaxException if the source is not an expression
     */
    protected @Nullable RootNode parse(InlineParsingRequest request) {
        return null;
    }

    /** The globals, as an interop scope whose members they are, or null if the language has none. */
    protected @Nullable Object getScope(C context) {
        return null;
    }

    /** Any value as this language prints it. Override it to spell numbers, say, the language's way. */
    protected String toDisplayString(C context, Object value) {
        return InteropLibrary.display(value);
    }

    /** Whether several threads may run in one context at once. If not, they may still take turns. */
    @Override
    protected boolean allowsThreads() {
        return false;
    }

    /** How the launcher reports this language's errors. */
    public ErrorFormat getErrorFormat() {
        return ErrorFormat.PLAIN;
    }

    /** The language's own options. Their names start with its id and a dot. */
    public List<OptionKey<?>> getOptionKeys() {
        return List.of();
    }

    @Override
    protected final LanguageSession newSession(ContextState state) {
        return new LanguageDriver<>(this, new Env(state));
    }

    /** What {@link #parse} is asked to parse. */
    public static final class ParsingRequest {
        private final Source source;

        ParsingRequest(Source source) {
            this.source = source;
        }

        public Source getSource() {
            return source;
        }
    }

    /** An expression that is to run as if it stood at a node of this language. */
    public static final class InlineParsingRequest {
        private final Source source;
        private final Node location;

        InlineParsingRequest(Source source, Node location) {
            this.source = source;
            this.location = location;
        }

        public Source getSource() {
            return source;
        }

        public Node getLocation() {
            return location;
        }

        /** The variables that the expression can name. */
        public List<Local> getLocals() {
            RootNode root = location.getRootNode();
            return root == null ? List.of() : root.getLocals(location);
        }
    }

    /** What a context offers to its languages. */
    public static final class Env {
        private final ContextState state;

        private Env(ContextState state) {
            this.state = state;
        }

        /** The guest's standard input. */
        public InputStream in() {
            return StandardInput.stoppable(state.streams().in());
        }

        /** The guest's standard output. */
        public OutputStream out() {
            return state.streams().out();
        }

        /** The guest's standard error. */
        public OutputStream err() {
            return state.streams().err();
        }

        /** The context's options. Reading one parses it, so keep the result in a final field. */
        public OptionValues getOptions() {
            return state.options();
        }

        /** Parses a source in any language of this context. */
        @Boundary
        public CallTarget parsePublic(Source source) {
            return state.parse(source);
        }

        /** Whether {@link #lookupHostSymbol} can find any class. */
        @Boundary
        public boolean isHostLookupAllowed() {
            return state.surroundings().isHostLookupAllowed();
        }

        /**
         * A Java class by its binary name, as an interop value with the class's constructors and static members.
         *
         * @throws dev.praline.exception.GuestException if the context does not allow it, or there is no such class
         */
        @Boundary
        public Object lookupHostSymbol(String name) {
            return state.surroundings().lookupHostSymbol(name);
        }

        /**
         * Lets {@link #lookupHostSymbol} find the classes in a folder or jar, in this context alone.
         *
         * @throws dev.praline.exception.GuestException unless the context allows all access
         */
        @Boundary
        public void addToHostClassPath(Path entry) {
            state.surroundings().addToHostClassPath(entry);
        }

        /** The interop value for any Java one. What guest code can do with it is up to the context's policy. */
        @Boundary
        public Object asGuestValue(@Nullable Object value) {
            return state.surroundings().asGuestValue(value);
        }

        /** An interop object whose members the embedder and all the languages of the context share. */
        @Boundary
        public Object getPolyglotBindings() {
            return state.surroundings().polyglotBindings();
        }

        /**
         * Makes the frame of every call that starts from now on visible to {@link #getTrackedFrames}. Compiled code
         * must then allocate those frames, so ask only when a program may need it.
         */
        @Boundary
        public void trackFrames() {
            state.trackFrames();
        }

        /** This thread's calls that started after {@link #trackFrames}, innermost first. */
        @Boundary
        public List<FrameInstance> getTrackedFrames() {
            return state.trackedFrames();
        }

        /** Whether older calls may lie below the tracked ones, because they were running when tracking began. */
        @Boundary
        public boolean hasUntrackedFrames() {
            return state.hasUntrackedFrames();
        }
    }

    /** Leads from a node to its language. Keep it in a static final field, and the result is a constant when compiled. */
    public static final class LanguageReference<L extends Language<?>> {
        private final Class<L> type;

        private LanguageReference(Class<L> type) {
            this.type = type;
        }

        /** A reference for a static final field. */
        public static <L extends Language<?>> LanguageReference<L> create(Class<L> type) {
            return new LanguageReference<>(type);
        }

        /** With no node, or one that is in no root of this language, it asks the context that this thread is running. */
        @SuppressWarnings("unchecked") // The class was just compared.
        public L get(@Nullable Node node) {
            RootNode root = node == null ? null : node.getRootNode();
            Language<?> language = root == null ? null : root.getLanguage();
            return language != null && language.getClass() == type ? (L) language : ContextState.currentLanguage(type);
        }
    }

    /** Leads from a node to its language's state, as {@link LanguageReference} leads to the language. */
    public static final class ContextReference<C> {
        private final LanguageReference<? extends Language<C>> language;

        private ContextReference(LanguageReference<? extends Language<C>> language) {
            this.language = language;
        }

        /** A reference for a static final field. */
        public static <C, L extends Language<C>> ContextReference<C> create(Class<L> type) {
            return new ContextReference<>(LanguageReference.create(type));
        }

        /** The state. For a node in a root of this language, it is a constant in compiled code. */
        public C get(@Nullable Node node) {
            return language.get(node).context();
        }
    }

    final C context() {
        C created = context;
        if (created == null) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            throw new IllegalStateException("The language has no context until createContext has returned");
        }
        return created;
    }
}

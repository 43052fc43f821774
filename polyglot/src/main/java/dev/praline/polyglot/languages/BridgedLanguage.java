package dev.praline.polyglot.languages;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.Streams;
import dev.praline.options.OptionValues;
import dev.praline.polyglot.values.Border;
import java.util.Map;
import java.util.Objects;
import org.graalvm.options.OptionDescriptors;
import org.jspecify.annotations.Nullable;

/** A Praline language as Truffle sees it. Each Graal context has its own instance, of a class from {@link Providers}. */
abstract class BridgedLanguage extends TruffleLanguage<Border> {
    private final InstalledLanguage installed;
    private @Nullable Border ownBorder;

    BridgedLanguage(int index) {
        this.installed = HiddenProvider.PROVIDERS.language(index);
    }

    @Override
    protected Border createContext(Env env) {
        OptionValues options = installed.options().valuesOf(env.getOptions());
        ContextState state = new ContextState(
                Map.of(installed.id(), installed.newLanguage()), options, new Streams(env.in(), env.out(), env.err()));
        Border border = new Border(this, env, installed.id(), state);
        state.setSurroundings(new GraalSurroundings(env, border));
        ownBorder = border;
        return border;
    }

    @Override
    protected void initializeContext(Border border) {
        border.run(border::session);
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        if (!request.getArgumentNames().isEmpty()) {
            throw new IllegalArgumentException("A source in " + installed.name() + " cannot have named arguments");
        }
        return new SourceRoot(this, Objects.requireNonNull(ownBorder), request.getSource()).getCallTarget();
    }

    @Override
    protected @Nullable Object getScope(Border border) {
        return border.scope();
    }

    @Override
    protected Object getLanguageView(Border border, Object value) {
        return border.view(value);
    }

    @Override
    protected OptionDescriptors getOptionDescriptors() {
        return installed.options().descriptors();
    }

    @Override
    protected boolean isThreadAccessAllowed(Thread thread, boolean singleThreaded) {
        return singleThreaded || installed.allowsThreads();
    }

    /** Truffle sends this for a plain close and for an exit, but not for a cancellation. */
    @Override
    protected void exitContext(Border border, ExitMode mode, int status) {
        border.finish();
    }

    @Override
    protected void disposeContext(Border border) {
        border.close();
    }
}

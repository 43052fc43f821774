package dev.praline.tools.profiler;

import dev.praline.embed.Context;
import dev.praline.internal.embed.ContextState;
import dev.praline.tools.spi.LaunchException;
import dev.praline.tools.spi.OutputFile;
import dev.praline.tools.spi.Tool;
import dev.praline.tools.spi.ToolRequest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code --profile[=FILE.html]}: prints where the program's time went, and writes a page if it is given a file. */
public final class Profiler implements Tool {
    private static final String OPTION = "profile";

    private final ToolRequest request;
    private final @Nullable OutputFile page;
    private @Nullable Sampler sampler;

    public Profiler(ToolRequest request) throws LaunchException {
        this.request = request;
        this.page = request.value(OPTION).isEmpty() ? null : request.outputFile(OPTION);
    }

    @Override
    public void start(Context context, ContextState internals) {
        sampler = Sampler.start(internals.engine().recordPositions());
    }

    @Override
    public void finish(int exitStatus) throws LaunchException {
        Profile profile = Objects.requireNonNull(sampler).stop();
        request.err().print(ProfileTable.render(profile));
        if (page != null) {
            page.write(ProfilePage.render(request.programName(), profile));
            request.err().println("The flame graph is in " + page);
        }
    }
}

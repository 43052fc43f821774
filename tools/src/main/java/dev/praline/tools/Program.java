package dev.praline.tools;

import dev.praline.embed.Context;
import dev.praline.embed.LanguageInfo;
import dev.praline.embed.Value;
import dev.praline.source.Source;
import dev.praline.tools.spi.ExitStatus;
import dev.praline.tools.spi.Job;
import dev.praline.tools.spi.LaunchException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Evaluates one source, and prints its result. */
final class Program implements Job {
    private final LanguageInfo language;
    private final Source source;
    private final OutputStream out;

    Program(LanguageInfo language, Source source, OutputStream out) throws LaunchException {
        this.language = language;
        this.source = source;
        this.out = out;
        if (!language.entryPoint().isEmpty() && source.getCharacters().isBlank()) {
            throw unfit("is empty");
        }
    }

    @Override
    public void run(Context context) throws LaunchException {
        Value result = context.eval(source);
        if (!language.entryPoint().isEmpty()
                && context.lookup(language.id(), language.entryPoint()).isEmpty()) {
            throw unfit("has no function '" + language.entryPoint() + "'");
        }
        if (!result.isNull()) {
            new PrintStream(out, true, StandardCharsets.UTF_8).print(result + "\n");
        }
    }

    private LaunchException unfit(String fault) {
        String name = Objects.requireNonNullElse(source.getPath(), source.getName());
        return new LaunchException(ExitStatus.GUEST_ERROR, name + " " + fault);
    }
}

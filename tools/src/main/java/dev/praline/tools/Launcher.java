package dev.praline.tools;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.LanguageInfo;
import dev.praline.options.OptionKey;
import dev.praline.tools.repl.Repl;
import dev.praline.tools.spi.ExitStatus;
import dev.praline.tools.spi.Job;
import dev.praline.tools.spi.LaunchException;
import dev.praline.tools.spi.ToolRequest;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a program in any installed language: {@code Launcher LANGUAGE [options] [FILE]}. */
public final class Launcher {
    private static final String MAX_CALL_DEPTH = "max-call-depth";
    private static final String DEFAULT_CALL_DEPTH = "200000";

    private final String languageId;
    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;

    /** A launcher for the language with this id. Text on the streams is UTF-8. */
    public Launcher(String languageId, InputStream in, OutputStream out, OutputStream err) {
        this.languageId = languageId;
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
    }

    public static void main(String[] arguments) throws InterruptedException {
        if (arguments.length == 0) {
            System.err.println("Usage: java " + Launcher.class.getName() + " LANGUAGE [options] [FILE]");
            System.exit(ExitStatus.USAGE);
        }
        // System.out would hide a closed pipe, and the program would print into it for ever.
        Launcher launcher = new Launcher(arguments[0], System.in, new FileOutputStream(FileDescriptor.out), System.err);
        System.exit(launcher.run(Arrays.copyOfRange(arguments, 1, arguments.length)));
    }

    /** Does what the arguments ask, and returns the exit status. */
    public int run(String... arguments) throws InterruptedException {
        try {
            LanguageInfo language = LanguageInfo.of(languageId);
            Optional<Invocation> invocation = parse(language, arguments);
            return invocation.isPresent() ? run(language, invocation.get()) : ExitStatus.OK;
        } catch (LaunchException e) {
            return refuse(e.getMessage(), e.status());
        } catch (IllegalArgumentException e) {
            return refuse(e.getMessage(), ExitStatus.USAGE);
        }
    }

    /** An option's default under the launcher, as text. */
    static <T> String defaultOf(OptionKey<T> key) {
        return key.getName().equals(MAX_CALL_DEPTH)
                ? DEFAULT_CALL_DEPTH
                : key.getType().format(key.getDefaultValue());
    }

    private Optional<Invocation> parse(LanguageInfo language, String[] arguments) throws LaunchException {
        // Loading picocli would take longer than a short program runs.
        if (arguments.length == 0 || (arguments.length == 1 && !arguments[0].startsWith("-"))) {
            return Optional.of(new Invocation(arguments.length == 0 ? null : arguments[0], Map.of(), Map.of(), false));
        }
        return new CommandLineParser(language).parse(arguments, new PrintStream(out, true, StandardCharsets.UTF_8));
    }

    private int run(LanguageInfo language, Invocation invocation) throws LaunchException, InterruptedException {
        ToolRequest request = toolRequestOf(language, invocation);
        OutputStream out = request == null ? this.out : request.out();
        PrintStream err = request == null ? this.err : request.err();
        ErrorReport report = new ErrorReport(err, language, invocation.stackTrace());
        Toolbox tools = request == null ? null : new Toolbox(request, report);
        Job job = jobOf(language, invocation.file(), out, report);
        String depth = invocation
                .options()
                .getOrDefault(MAX_CALL_DEPTH, System.getProperty("praline." + MAX_CALL_DEPTH, DEFAULT_CALL_DEPTH));
        Context.Builder builder = Context.newBuilder()
                .hostAccess(HostAccess.ALL)
                .in(in)
                .out(out)
                .err(err)
                .options(invocation.options())
                .option(MAX_CALL_DEPTH, depth);
        job.configure(builder);
        if (tools != null) {
            tools.configure(builder);
        }
        return new ProgramRun(builder.build(), job, report, tools).runOnThread(languageId);
    }

    private @Nullable ToolRequest toolRequestOf(LanguageInfo language, Invocation invocation) {
        if (invocation.toolOptions().isEmpty()) {
            return null;
        }
        String file = invocation.file();
        return new ToolRequest(language, file == null ? null : Path.of(file), invocation.toolOptions(), out, err);
    }

    private Job jobOf(LanguageInfo language, @Nullable String file, OutputStream results, ErrorReport report)
            throws LaunchException {
        if (file != null) {
            return new Program(language, ProgramFile.read(languageId, file), results);
        } else if (in == System.in && Repl.hasTerminal()) {
            return new Repl(language, report::failure);
        }
        return new Program(language, ProgramFile.read(languageId, in), results);
    }

    private int refuse(@Nullable String message, int status) {
        err.println(languageId + ": " + message);
        return status;
    }
}

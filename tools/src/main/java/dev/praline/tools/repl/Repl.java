package dev.praline.tools.repl;

import dev.praline.embed.Context;
import dev.praline.embed.LanguageInfo;
import dev.praline.embed.Value;
import dev.praline.exception.CancelledException;
import dev.praline.exception.ExitException;
import dev.praline.tools.spi.ExitStatus;
import dev.praline.tools.spi.Job;
import dev.praline.tools.spi.LaunchException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;

/** Reads, evaluates and prints, until the input ends or the program exits. */
public final class Repl implements Job {
    /** So many presses of Ctrl-C end the process, for code that is stuck where it cannot be interrupted. */
    private static final int PRESSES_TO_QUIT = 3;

    private final LanguageInfo language;
    private final Consumer<Throwable> errors;
    private final Terminal terminal;
    private final AtomicInteger presses = new AtomicInteger();

    /** Takes over the process's terminal. */
    public Repl(LanguageInfo language, Consumer<Throwable> errors) throws LaunchException {
        this.language = language;
        this.errors = errors;
        try {
            // The other providers load native code, of which newer JVMs warn.
            this.terminal = TerminalBuilder.builder()
                    .providers(TerminalBuilder.PROP_PROVIDER_EXEC)
                    .dumb(true)
                    .graphemeCluster(false)
                    .encoding(StandardCharsets.UTF_8)
                    .build();
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    /** Whether the process's standard input is a terminal. */
    public static boolean hasTerminal() {
        return new ExecTerminalProvider().isSystemStream(SystemStream.Input);
    }

    /** The guest reads through the terminal, as the line editor may be waiting on the real stream. */
    @Override
    public void configure(Context.Builder builder) {
        builder.in(terminal.input());
    }

    @Override
    public boolean isInteractive() {
        return true;
    }

    @Override
    public void run(Context context) throws LaunchException {
        try (terminal) {
            InputParser parser = new InputParser(context, language.id());
            LineReader reader = newReader(context, parser);
            terminal.handle(Terminal.Signal.INT, signal -> interrupt(context));
            print(language.name() + " on Praline. Tab completes, Ctrl-C stops, Ctrl-D quits.");
            while (true) {
                try {
                    evaluate(parser, reader.readLine(language.id() + "> "));
                } catch (UserInterruptException e) {
                    // Ctrl-C at the prompt only drops what was typed.
                } catch (EndOfFileException e) {
                    return;
                }
            }
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    private LineReader newReader(Context context, InputParser parser) {
        return LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(parser)
                .completer(new NameCompleter(context, language.id()))
                .variable(LineReader.HISTORY_FILE, HistoryFile.of(language.id()))
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P.. ")
                // Otherwise ! and \ would be a shell's, and not the language's.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, true)
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
                .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false)
                .build();
    }

    private void evaluate(InputParser parser, String text) {
        if (text.isBlank()) {
            return;
        }
        presses.set(0);
        try {
            Value result = parser.take(text).execute();
            if (!result.isNull()) {
                print("=> " + result);
            }
        } catch (ExitException e) {
            throw e;
        } catch (CancelledException e) {
            if (e.getReason() == CancelledException.Reason.CANCELLED) {
                throw e;
            } else if (presses.get() > 0) {
                // The terminal has echoed ^C.
                print("");
            }
            errors.accept(e);
        } catch (RuntimeException | Error e) {
            errors.accept(e);
        }
    }

    private void interrupt(Context context) {
        if (presses.incrementAndGet() >= PRESSES_TO_QUIT) {
            System.exit(ExitStatus.CANCELLED);
        }
        context.interrupt();
    }

    private void print(String line) {
        terminal.writer().println(line);
        terminal.flush();
    }

    private static LaunchException unusable(IOException cause) {
        return new LaunchException("cannot use the terminal: " + cause.getMessage());
    }
}

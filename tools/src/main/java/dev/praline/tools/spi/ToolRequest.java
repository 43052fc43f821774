package dev.praline.tools.spi;

import dev.praline.embed.LanguageInfo;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the command line asks of the tools, and the files that they have claimed. */
public final class ToolRequest {
    private final LanguageInfo language;
    private final @Nullable Path program;
    private final Map<String, String> options;
    private final CopyingStream out;
    private final CopyingStream errBytes;
    private final PrintStream err;
    private final List<OutputFile> outputs = new ArrayList<>();

    public ToolRequest(
            LanguageInfo language,
            @Nullable Path program,
            Map<String, String> options,
            OutputStream out,
            OutputStream err) {
        this.language = language;
        this.program = program;
        this.options = options;
        this.out = new CopyingStream(out);
        this.errBytes = new CopyingStream(err);
        this.err = new PrintStream(errBytes, true, StandardCharsets.UTF_8);
    }

    public LanguageInfo language() {
        return language;
    }

    /** The program's file, or null if it comes from standard input or the REPL. */
    public @Nullable Path program() {
        return program;
    }

    /** What a report calls the program. */
    public String programName() {
        return program == null ? "standard input" : program.toString();
    }

    public boolean has(String option) {
        return options.containsKey(option);
    }

    /** The option's value, or the empty string if it was given none or is absent. */
    public String value(String option) {
        return options.getOrDefault(option, "");
    }

    /** Where tools print, so that standard output stays the program's own. */
    public PrintStream err() {
        return err;
    }

    /** The program's standard output. */
    public OutputStream out() {
        return out;
    }

    /** Gives one tool a copy of all that the program and the launcher write from now on. */
    public void copyOutput(OutputStream outCopy, OutputStream errCopy) {
        out.copyTo(outCopy);
        errBytes.copyTo(errCopy);
    }

    /** The file that an option names, checked to be writable and to be neither the program nor another output. */
    public OutputFile outputFile(String option) throws LaunchException {
        if (value(option).isEmpty()) {
            throw new LaunchException("--" + option + " needs a file name");
        }
        OutputFile file = OutputFile.claim(value(option));
        if (program != null && file.isSameAs(program)) {
            throw file.refusal("it is the program itself");
        }
        for (OutputFile other : outputs) {
            if (file.isSameAs(other.path())) {
                throw file.refusal("two options name it");
            }
        }
        outputs.add(file);
        return file;
    }
}

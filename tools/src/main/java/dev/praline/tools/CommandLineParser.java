package dev.praline.tools;

import dev.praline.embed.LanguageInfo;
import dev.praline.options.OptionKey;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Makes a flag of every option that the runtime and the language declare. */
final class CommandLineParser {
    private static final String STACK_TRACE = "--stack-trace";
    private static final int HELP_WIDTH = 100;

    private final LanguageInfo language;
    private final List<OptionKey<?>> keys;
    private final CommandLine commandLine;

    CommandLineParser(LanguageInfo language) {
        this.language = language;
        this.keys = language.options();
        this.commandLine = new CommandLine(command()).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    /** The invocation, or nothing if the arguments asked for help, which is then printed. */
    Optional<Invocation> parse(String[] arguments, PrintStream out) throws LaunchException {
        ParseResult result;
        try {
            result = commandLine.parseArgs(arguments);
        } catch (ParameterException e) {
            throw new LaunchException(ExitStatus.USAGE, e.getMessage() + ". " + advice(e));
        }
        if (result.isUsageHelpRequested()) {
            out.print(commandLine.getUsageMessage(Ansi.OFF));
            return Optional.empty();
        }
        Map<String, String> options = new HashMap<>();
        for (OptionKey<?> key : keys) {
            OptionSpec given = result.matchedOption("--" + key.getName());
            if (given != null) {
                Object value = given.getValue();
                options.put(key.getName(), value.toString());
            }
        }
        return Optional.of(
                new Invocation(result.matchedPositionalValue(0, ""), options, result.hasMatchedOption(STACK_TRACE)));
    }

    private String advice(ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            List<String> suggestions = unmatched.getSuggestions();
            if (!suggestions.isEmpty()) {
                return "Did you mean " + String.join(" or ", suggestions) + "?";
            }
        }
        return "See '" + language.id() + " --help'.";
    }

    private CommandSpec command() {
        CommandSpec command = CommandSpec.create().name(language.id());
        command.usageMessage()
                .customSynopsis(language.id() + " [options] FILE")
                .description("Runs a " + language.name() + " program.")
                .footer("Exit status: 0; 1 for a guest or syntax error; 2 for bad usage or an unreadable file.")
                .sortOptions(false)
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(HELP_WIDTH / 3);
        command.addPositional(PositionalParamSpec.builder()
                .paramLabel("FILE")
                .index("0")
                .arity("1")
                .required(true)
                .type(String.class)
                .description("The program, in UTF-8.")
                .build());
        for (OptionKey<?> key : keys) {
            command.addOption(flag(key));
        }
        command.addOption(OptionSpec.builder(STACK_TRACE)
                .description("Print the guest stack trace of an error.")
                .build());
        return command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
    }

    /** Values stay text here. The context checks them, as it does for embedders and system properties. */
    private static <T> OptionSpec flag(OptionKey<T> key) {
        OptionSpec.Builder flag = OptionSpec.builder("--" + key.getName());
        String help = key.getHelp().replace("%", "%%");
        if (key.getDefaultValue() instanceof Boolean) {
            return flag.type(boolean.class).description(help).build();
        }
        return flag.type(String.class)
                .paramLabel(key.getType().label())
                .description(help + " Default: " + Launcher.defaultOf(key) + ".")
                .build();
    }
}

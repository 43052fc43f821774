package dev.praline.tools;

import dev.praline.embed.LanguageInfo;
import dev.praline.options.OptionKey;
import dev.praline.tools.spi.LaunchException;
import dev.praline.tools.spi.ToolOption;
import java.io.PrintStream;
import java.util.ArrayList;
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
    private final List<ToolOption> toolOptions = new ArrayList<>();
    private final CommandLine commandLine;

    CommandLineParser(LanguageInfo language) {
        this.language = language;
        this.keys = language.options();
        for (KnownTool tool : KnownTool.values()) {
            toolOptions.addAll(tool.options());
        }
        this.commandLine = new CommandLine(command()).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    /** The invocation, or nothing if the arguments asked for help, which is then printed. */
    Optional<Invocation> parse(String[] arguments, PrintStream out) throws LaunchException {
        ParseResult result;
        try {
            result = commandLine.parseArgs(withEmptyValues(arguments));
        } catch (ParameterException e) {
            throw new LaunchException(describe(e));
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
        Map<String, String> tools = new HashMap<>();
        for (ToolOption option : toolOptions) {
            OptionSpec given = result.matchedOption("--" + option.name());
            if (given != null) {
                tools.put(option.name(), option.arity() == ToolOption.Arity.NONE ? "" : given.getValue());
            }
        }
        String file = result.hasMatchedPositional(0) ? result.matchedPositionalValue(0, "") : null;
        if (file == null) {
            refuseSeparateValues(arguments);
        }
        return Optional.of(new Invocation(file, options, tools, result.hasMatchedOption(STACK_TRACE)));
    }

    /** In {@code --coverage program.sl}, the file to be replaced is probably the program. */
    private void refuseSeparateValues(String[] arguments) throws LaunchException {
        for (ToolOption option : toolOptions) {
            String flag = "--" + option.name();
            if (option.arity() == ToolOption.Arity.REQUIRED
                    && List.of(arguments).contains(flag)) {
                throw new LaunchException("no program is left after " + flag + " and its value. Write " + flag + "="
                        + option.label() + ", and then the program");
            }
        }
    }

    /** Keeps an option whose value is optional from taking the next argument, which is the program. */
    private String[] withEmptyValues(String[] arguments) {
        String[] explicit = arguments.clone();
        for (int i = 0; i < explicit.length && !explicit[i].equals("--"); i++) {
            for (ToolOption option : toolOptions) {
                if (option.arity() == ToolOption.Arity.OPTIONAL && explicit[i].equals("--" + option.name())) {
                    explicit[i] += "=";
                }
            }
            for (OptionKey<?> key : keys) {
                if (key.getType().isValueOptional() && explicit[i].equals("--" + key.getName())) {
                    explicit[i] += "=";
                }
            }
        }
        return explicit;
    }

    private String describe(ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()) {
            return "'" + unmatched.getUnmatched().get(0) + "' would be a second program. "
                    + "If the first is an option's value, join the two with '='.";
        }
        return e.getMessage() + ". " + advice(e);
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
                .customSynopsis(language.id() + " [options] [FILE]")
                .description("Runs a " + language.name()
                        + " program. Without a file, it reads standard input, or on a terminal starts a REPL.")
                .footer("Exit status: 0; 1, or the language's own, for a guest or syntax error; "
                        + "2 for bad usage or an unreadable file; 124 at the time limit.")
                .sortOptions(false)
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(HELP_WIDTH / 3);
        command.addPositional(PositionalParamSpec.builder()
                .paramLabel("FILE")
                .index("0")
                .arity("0..1")
                .type(String.class)
                .description("The program, in UTF-8.")
                .build());
        for (OptionKey<?> key : keys) {
            command.addOption(flag(key));
        }
        for (ToolOption option : toolOptions) {
            command.addOption(flag(option));
        }
        command.addOption(OptionSpec.builder(STACK_TRACE)
                .description("Print the guest stack trace of an error.")
                .build());
        return command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
    }

    private static OptionSpec flag(ToolOption option) {
        OptionSpec.Builder flag = OptionSpec.builder("--" + option.name())
                .description(option.help().replace("%", "%%"));
        if (option.arity() != ToolOption.Arity.NONE) {
            flag.type(String.class)
                    .paramLabel(option.label())
                    .arity(option.arity() == ToolOption.Arity.OPTIONAL ? "0..1" : "1");
        }
        return flag.build();
    }

    /** Values stay text here. The context checks them, as it does for embedders and system properties. */
    private static <T> OptionSpec flag(OptionKey<T> key) {
        OptionSpec.Builder flag = OptionSpec.builder("--" + key.getName());
        String help = key.getHelp().replace("%", "%%");
        if (key.getDefaultValue() instanceof Boolean) {
            return flag.type(boolean.class).description(help).build();
        }
        String usual = Launcher.defaultOf(key);
        return flag.type(String.class)
                .paramLabel(key.getType().label())
                .arity(key.getType().isValueOptional() ? "0..1" : "1")
                .description(usual.isEmpty() ? help : help + " Default: " + usual + ".")
                .build();
    }
}

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;

/**
 * Runs each generated program of a folder on Oracle's SimpleLanguage. Beside it goes what its evaluation and each step
 * printed and gave, with a NUL between them. PeerTest starts this as a source file.
 */
public final class Peer {
    public static void main(String[] arguments) throws IOException {
        try (DirectoryStream<Path> programs = Files.newDirectoryStream(Path.of(arguments[0]), "*.sl")) {
            for (Path program : programs) {
                Files.writeString(
                        Path.of(program + ".txt"), run(Files.readString(program), Integer.parseInt(arguments[1])));
            }
        }
    }

    private static String run(String program, int steps) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        StringJoiner outcomes = new StringJoiner("\0");
        try (Context context = Context.newBuilder("sl").out(output).option("engine.WarnInterpreterOnly", "false").build()) {
            Value state = context.eval(Source.newBuilder("sl", program, "generated").buildLiteral());
            outcomes.add(display(state));
            for (long n = 0; n < steps; n++) {
                String ending = step(context.getBindings("sl").getMember("step"), n, state);
                outcomes.add(output.toString(StandardCharsets.UTF_8).replace("\r\n", "\n") + ending);
                output.reset();
            }
        }
        return outcomes.toString();
    }

    private static String step(Value step, long n, Value state) {
        try {
            return display(step.execute(n, state));
        } catch (PolyglotException e) {
            return e.isInternalError() ? "leaked a Java exception" : "error: " + e.getMessage();
        }
    }

    private static String display(Value value) {
        return value.isString() ? '"' + value.asString() + '"' : value.toString();
    }
}

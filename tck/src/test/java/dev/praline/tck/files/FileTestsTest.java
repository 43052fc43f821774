package dev.praline.tck.files;

import static dev.praline.tck.Verdicts.assertMentions;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.tck.Calculator;
import dev.praline.tck.Verdicts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTestsTest {
    @TempDir
    Path folder;

    private FileTests tests() {
        return FileTests.of(() -> new Calculator(Calculator.Fault.JAVA_EXCEPTION_LEAKS), folder, ".calc");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    @Test
    void rightProgramsPass() throws IOException {
        write("inline.calc", "half 8 // expect: 4");
        write("error.calc", "half 'é' // expect error: Type error");
        write("beside.calc", "square 3");
        write("beside.output", "\uFEFF9\r\n");
        write("excluded.calc", "half 8");
        assertEquals(Map.of(), Verdicts.failures(tests().excluding("excluded.calc").stream()));
    }

    @Test
    void wrongProgramsFailWithTheirCommandLine() throws IOException {
        write("wrong.calc", "half 8 // expect: 5");
        write("short.calc", "half 8");
        write("short.output", "4\n4\n");
        write("silent.calc", "half 8");
        write("leak.calc", "length 8 // expect error: Type error");
        Map<String, String> failures = Verdicts.failures(tests().stream());
        assertMentions(failures.get("bytecode-stress/wrong.calc"), "<5> but was: <4>", "--stress-deopt=", "wrong.calc");
        assertMentions(failures.get("interpreter/short.calc"), "short.output at line 2");
        assertMentions(failures.get("interpreter/silent.calc"), "expects nothing");
        assertMentions(failures.get("saved on Windows/leak.calc"), "ClassCastException");
    }

    @Test
    void aTierThatCompilesNothingFails() throws IOException {
        write("cold.calc", "third // expect error: Unknown word: third");
        assertEquals(
                Set.of("bytecode/compiled something", "bytecode-stress/compiled something"),
                Verdicts.failures(tests().stream()).keySet());
    }

    @Test
    void aFolderWithoutProgramsFails() {
        assertThrows(AssertionError.class, () -> tests().stream());
    }
}

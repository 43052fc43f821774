package dev.praline.tutorial;

import java.io.IOException;
import java.nio.file.Path;

/** Builds each step below the given empty folder, and prints the tutorial's table of speeds. */
final class SpeedTable {
    private SpeedTable() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.println("| Step | Interpreted | Compiled |\n|---|--:|--:|");
        int number = 1;
        for (Step step : Tutorial.steps()) {
            Path folder = Path.of(arguments[0], "step-" + number++);
            step.build(folder);
            String interpreted = Step.run(folder, Stopwatch.class, "interpreter");
            String compiled = Step.run(folder, Stopwatch.class, "bytecode");
            System.out.println("| " + step.title() + " | " + interpreted + " | " + compiled + " |");
        }
    }
}

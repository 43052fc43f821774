package dev.praline.tutorial;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The call that a step's program ends with: {@code print function(iterations, ...); // expect: result}. */
record Workload(String function, List<Long> arguments, String result) {
    private static final Pattern CALL = Pattern.compile("print (\\w+)\\((.+)\\); // expect: (.+)");

    static Workload of(String program) {
        Matcher call = CALL.matcher(program);
        if (!call.find()) {
            throw new IllegalArgumentException("The program prints no call with an expected result:\n" + program);
        }
        List<Long> arguments =
                Stream.of(call.group(2).split(", ")).map(Long::valueOf).toList();
        return new Workload(call.group(1), arguments, call.group(3));
    }

    long iterations() {
        return arguments.get(0);
    }
}

package dev.praline.tools.profiler;

import java.util.List;

/** A profile as text for a terminal. */
final class ProfileTable {
    private static final int MAX_ROWS = 25;
    private static final String ROW = "%10s %6s %10s %6s %9s  %s%n";

    private ProfileTable() {}

    static String render(Profile profile) {
        StringBuilder table = new StringBuilder("Profile: %s%n".formatted(profile.summary()));
        table.append(ROW.formatted("Self", "", "Total", "", "Compiled", "Function"));
        List<GuestFunction> functions = profile.functions();
        for (GuestFunction function : functions.subList(0, Math.min(functions.size(), MAX_ROWS))) {
            table.append(ROW.formatted(
                    profile.time(function.self),
                    profile.percent(function.self),
                    profile.time(function.total),
                    profile.percent(function.total),
                    Profile.compiledPercent(function),
                    describe(function)));
        }
        if (functions.size() > MAX_ROWS) {
            table.append("... %d more. --profile=FILE.html lists them all.%n".formatted(functions.size() - MAX_ROWS));
        }
        return table.toString();
    }

    /** A control character in a name would be a command to the terminal. */
    private static String describe(GuestFunction function) {
        return (function.name + "  " + function.location).strip().replaceAll("\\p{Cc}", "?");
    }
}

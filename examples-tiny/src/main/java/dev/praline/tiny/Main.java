package dev.praline.tiny;

import dev.praline.tools.Launcher;

/** Runs a program with Praline's launcher. {@code --help} lists the options. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws InterruptedException {
        String[] withLanguage = new String[arguments.length + 1];
        withLanguage[0] = GuestLanguage.ID;
        System.arraycopy(arguments, 0, withLanguage, 1, arguments.length);
        Launcher.main(withLanguage);
    }
}

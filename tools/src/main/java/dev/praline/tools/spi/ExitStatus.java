package dev.praline.tools.spi;

/** What the launcher exits with, unless the guest program chose a status itself. */
public final class ExitStatus {
    public static final int OK = 0;
    public static final int GUEST_ERROR = 1;
    public static final int USAGE = 2;

    /** A fault in the language or in Praline. The number is EX_SOFTWARE of sysexits.h. */
    public static final int INTERNAL_ERROR = 70;

    /** As the timeout command has it. */
    public static final int TIME_LIMIT = 124;

    /** As a shell reports Ctrl-C. */
    public static final int CANCELLED = 130;

    private ExitStatus() {}
}

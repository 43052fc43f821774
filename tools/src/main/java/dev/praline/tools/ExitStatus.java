package dev.praline.tools;

/** What the launcher exits with, unless the guest program chose a status itself. */
final class ExitStatus {
    static final int OK = 0;
    static final int GUEST_ERROR = 1;
    static final int USAGE = 2;

    /** A fault in the language or in Praline. The number is EX_SOFTWARE of sysexits.h. */
    static final int INTERNAL_ERROR = 70;

    private ExitStatus() {}
}

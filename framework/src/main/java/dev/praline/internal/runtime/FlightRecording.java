package dev.praline.internal.runtime;

/** Tells whether JDK Flight Recorder has started, without loading it: its module is optional, and slow to load. */
final class FlightRecording {
    /** The recorder starts this thread with its first recording, however that is made, and never ends it. */
    private static final String RECORDER_THREAD = "JFR Periodic Tasks";

    private static final int THREADS_STARTED_MEANWHILE = 16;

    private FlightRecording() {}

    /** Whether {@link FlightEvents} may be used now, on this thread. */
    static boolean isPossible() {
        try {
            return hasRecorderThread()
                    && ModuleLayer.boot().findModule("jdk.jfr").isPresent()
                    && StackRoom.sufficesToLink();
        } catch (StackOverflowError noRoom) {
            return false;
        }
    }

    @SuppressWarnings("ThreadGroup") // The only list of threads that takes no stack traces.
    private static boolean hasRecorderThread() {
        ThreadGroup all = Thread.currentThread().getThreadGroup();
        while (all.getParent() != null) {
            all = all.getParent();
        }
        Thread[] threads = new Thread[all.activeCount() + THREADS_STARTED_MEANWHILE];
        for (int i = all.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i].getName().equals(RECORDER_THREAD)) {
                return true;
            }
        }
        return false;
    }
}

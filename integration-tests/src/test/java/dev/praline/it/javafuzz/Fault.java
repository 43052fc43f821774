package dev.praline.it.javafuzz;

/** A way in which compiled code fell short. Shrinking keeps to one kind, so that it does not drift to another fault. */
record Fault(String kind, String detail) {
    @Override
    public String toString() {
        return kind + "\n" + detail;
    }
}

package dev.praline.benchmarks.handwritten;

import static java.lang.Math.addExact;

import org.jspecify.annotations.Nullable;

/** See {@code trees.sl}. */
final class Trees {
    private Trees() {}

    private record Tree(@Nullable Tree left, @Nullable Tree right) {}

    private static Tree build(long depth) {
        return depth == 0 ? new Tree(null, null) : new Tree(build(depth - 1), build(depth - 1));
    }

    private static long count(Tree tree) {
        Tree left = tree.left();
        Tree right = tree.right();
        return left == null || right == null ? 1 : addExact(addExact(1, count(left)), count(right));
    }

    static long run() {
        long total = 0;
        for (int i = 0; i < 40; i++) {
            total = addExact(total, count(build(12)));
        }
        return total;
    }
}

package dev.praline.evaluator.evaluate;

/** A block's place in the dominator tree, which grows as the graph does. Skip pointers make queries logarithmic. */
final class Scope {
    private final Scope parent;
    private final Scope skip;
    private final int depth;

    Scope() {
        parent = this;
        skip = this;
        depth = 0;
    }

    Scope(Scope parent) {
        this.parent = parent;
        depth = parent.depth + 1;
        Scope far = parent.skip;
        skip = parent.depth - far.depth == far.depth - far.skip.depth ? far.skip : parent;
    }

    boolean dominates(Scope other) {
        return other.ancestorAt(depth) == this;
    }

    Scope commonAncestor(Scope other) {
        Scope a = ancestorAt(other.depth);
        Scope b = other.ancestorAt(depth);
        while (a != b) {
            boolean far = a.skip != b.skip;
            a = far ? a.skip : a.parent;
            b = far ? b.skip : b.parent;
        }
        return a;
    }

    private Scope ancestorAt(int wanted) {
        Scope scope = this;
        while (scope.depth > wanted) {
            scope = scope.skip.depth >= wanted ? scope.skip : scope.parent;
        }
        return scope;
    }
}

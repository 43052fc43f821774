package dev.praline.it.rules;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.VirtualFrame;
import dev.praline.profiles.BranchProfile;
import dev.praline.profiles.ValueProfile;
import java.util.List;

/** The kinds of state that a node can have. */
final class Fields {
    final Body fixed = new Times(2);
    final Body lambda = (frame, n) -> 2 * n;
    final Body[] plainArray = {fixed};
    final List<Body> list = List.of(fixed);
    final Assumption unchanged = Assumption.create();
    final BranchProfile rare = BranchProfile.create();
    final ValueProfile classes = ValueProfile.createClassProfile();
    Body mutable = fixed;

    @CompilationFinal
    Body promised = fixed;

    @CompilationFinal(dimensions = 1)
    final Body[] children = {fixed, new Times(3)};

    private record Times(long factor) implements Body {
        @Override
        public long run(VirtualFrame frame, long n) {
            return factor * n;
        }
    }
}

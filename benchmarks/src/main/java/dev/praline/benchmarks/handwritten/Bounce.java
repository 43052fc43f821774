package dev.praline.benchmarks.handwritten;

import static java.lang.Math.addExact;
import static java.lang.Math.multiplyExact;
import static java.lang.Math.subtractExact;

import org.jspecify.annotations.Nullable;

/** See {@code bounce.sl}. */
final class Bounce {
    private Bounce() {}

    private static final class Generator {
        long seed = 74755;

        long next(long bound) {
            seed = addExact(multiplyExact(seed, 1309), 13849) % 65536;
            return seed % bound;
        }
    }

    private static final class Ball {
        long x;
        long y;
        long dx;
        long dy;
        final @Nullable Ball next;

        Ball(Generator random, @Nullable Ball next) {
            x = random.next(500);
            y = random.next(500);
            dx = random.next(30) - 15;
            dy = random.next(30) - 15;
            this.next = next;
        }

        long move() {
            long hits = 0;
            x = addExact(x, dx);
            y = addExact(y, dy);
            if (x > 500 || x < 0) {
                dx = subtractExact(0, dx);
                hits++;
            }
            if (y > 500 || y < 0) {
                dy = subtractExact(0, dy);
                hits++;
            }
            return hits;
        }
    }

    static long run() {
        Generator random = new Generator();
        Ball balls = null;
        for (int i = 0; i < 200; i++) {
            balls = new Ball(random, balls);
        }
        long hits = 0;
        for (int step = 0; step < 3000; step++) {
            for (Ball ball = balls; ball != null; ball = ball.next) {
                hits = addExact(hits, ball.move());
            }
        }
        return hits;
    }
}

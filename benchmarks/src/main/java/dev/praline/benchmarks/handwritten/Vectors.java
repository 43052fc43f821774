package dev.praline.benchmarks.handwritten;

import static java.lang.Math.addExact;
import static java.lang.Math.multiplyExact;

/** See {@code vectors.sl}. */
final class Vectors {
    private Vectors() {}

    private record Vector(long x, long y, long z) {
        Vector plus(Vector other) {
            return new Vector(addExact(x, other.x), addExact(y, other.y), addExact(z, other.z));
        }

        Vector scaled(long n, long d) {
            return new Vector(multiplyExact(x, n) / d, multiplyExact(y, n) / d, multiplyExact(z, n) / d);
        }

        long squaredLength() {
            return addExact(addExact(multiplyExact(x, x), multiplyExact(y, y)), multiplyExact(z, z));
        }
    }

    static long run() {
        Vector position = new Vector(100000, 0, 50000);
        Vector velocity = new Vector(0, 9000, 300);
        long energy = 0;
        for (int i = 0; i < 300000; i++) {
            velocity = velocity.plus(position.scaled(-1, 64));
            position = position.plus(velocity.scaled(1, 16));
            energy = addExact(energy, velocity.squaredLength() / 1024);
        }
        return energy;
    }
}

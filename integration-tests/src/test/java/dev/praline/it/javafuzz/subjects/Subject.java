package dev.praline.it.javafuzz.subjects;

import dev.praline.Assumption;
import dev.praline.CompilationFailedException;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.VirtualFrame;
import dev.praline.it.javafuzz.Input;
import dev.praline.it.javafuzz.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The superclass of the programs under test: the state that they can change, and the methods that they can call. */
public abstract class Subject extends Program {
    public static long total;

    public final Cell constantCell = new Cell(9);
    public final int[] constantInts = new int[4];
    public final Object[] constantObjects = new Object[4];

    @CompilationFinal(dimensions = 1)
    public final int[] stableInts = {4, -1, 0, Integer.MIN_VALUE};

    @CompilationFinal
    public Assumption unchanged = Assumption.create("the mode");

    @CompilationFinal
    public int mode;

    protected int counter;

    private final List<String> effects = new ArrayList<>();

    protected abstract Object run(int a, int b, long c, double d, Object e, Cell shared);

    @Override
    public final Object execute(VirtualFrame frame) {
        Object[] given = frame.getArguments();
        return run((int) given[0], (int) given[1], (long) given[2], (double) given[3], given[4], (Cell) given[5]);
    }

    @Override
    public final String observe(Function<Object[], Object> call, Input input) {
        Cell shared = new Cell(input.a() ^ 1, input.b() % 2 == 0 ? constantCell : null);
        Object[] objects = {shared, input.a(), input.c(), null, "Aa", new Twin(2, shared), input.d(), constantInts};
        Snapshot snapshot = new Snapshot();
        try {
            Object e = objects[Math.floorMod(input.e(), objects.length)];
            snapshot.add(call.apply(new Object[] {input.a(), input.b(), input.c(), input.d(), e, shared}));
        } catch (CompilationFailedException e) {
            throw e;
        } catch (RuntimeException | LinkageError | AssertionError e) {
            effects.add("threw");
            snapshot.add(e);
        }
        snapshot.add(new Object[] {objects, constantCell, constantObjects, counter, total, mode});
        effects.add(snapshot.toString());
        String observed = String.join("\n", effects);
        // So that chains of objects do not grow from call to call.
        constantCell.next = null;
        constantCell.held = null;
        Arrays.fill(constantObjects, null);
        total = 0;
        effects.clear();
        return observed;
    }

    @Boundary
    public final void log(Object value) {
        Snapshot snapshot = new Snapshot();
        snapshot.add(value);
        effects.add(snapshot.toString());
    }

    @Boundary
    public final int logged(int value) {
        log(value);
        return value;
    }

    @Boundary
    public final int failIfOdd(int value) {
        log(value);
        if (value % 2 != 0) {
            throw value % 3 == 0 ? new IllegalStateException("odd") : new Signal(value, constantCell);
        }
        return value;
    }

    /** Changes what compiled code may have read already. */
    @Boundary
    public final void disturb(Cell cell) {
        cell.count++;
        constantInts[1]++;
        counter--;
        constantObjects[2] = cell;
    }

    /** Invalidates the running code, a few times. */
    @Boundary
    public final void changeMode() {
        if (mode < 2) {
            mode++;
            Assumption old = unchanged;
            unchanged = Assumption.create("the mode");
            old.invalidate();
        }
    }

    public final int currentMode() {
        if (!unchanged.isValid()) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
        }
        return mode;
    }

    public final int depth(int levels) {
        return levels <= 0 ? counter : depth(levels - 1) + counter++;
    }

    public static boolean rarely(int value) {
        return value % 5 == 2;
    }

    /** Hides a constant from javac, so that the evaluator is the one to fold it. */
    public static int same(int value) {
        return value;
    }

    public static long same(long value) {
        return value;
    }

    public static double same(double value) {
        return value;
    }

    public static int modulo(int a, int b) {
        return a - a / b * b;
    }

    public static long modulo(long a, long b) {
        return a - b * (a / b);
    }

    public static int exactModulo(int a, int b) {
        return Math.subtractExact(a, Math.multiplyExact(a / b, b));
    }

    public static long exactModulo(long a, long b) {
        return Math.subtractExact(a, Math.multiplyExact(a / b, b));
    }

    public static Cell orElse(Cell cell, Cell otherwise) {
        return cell != null ? cell : otherwise;
    }
}

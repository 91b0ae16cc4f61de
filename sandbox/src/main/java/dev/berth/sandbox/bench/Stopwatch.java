package dev.berth.sandbox.bench;

/** Runs from when it is made. */
final class Stopwatch {
    private final long start = System.nanoTime();

    double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    static double seconds(Runnable action) {
        Stopwatch clock = new Stopwatch();
        action.run();
        return clock.seconds();
    }

    static double millis(Runnable action) {
        return 1000 * seconds(action);
    }
}

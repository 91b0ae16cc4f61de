package dev.berth.sandbox.bench;

import dev.berth.sandbox.machine.SandboxException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Prints a benchmark's figures, and remembers those that miss their limits. */
final class Figures {
    private final PrintWriter out;
    private final List<String> missed = new ArrayList<>();

    Figures(PrintWriter out) {
        this.out = out;
    }

    /** Of so many rounds, counted from 0. */
    static double median(int rounds, IntToDoubleFunction round) {
        return median(IntStream.range(0, rounds).mapToDouble(round));
    }

    static double median(DoubleStream figures) {
        double[] all = figures.sorted().toArray();
        return (all[all.length / 2] + all[(all.length - 1) / 2]) / 2;
    }

    static <T> double median(List<T> rounds, ToDoubleFunction<T> figure) {
        return median(rounds.stream().mapToDouble(figure));
    }

    /** A limit holds only for the case that it was set for. */
    void atMostIf(boolean holds, double limit, String name, double value, String unit) {
        if (holds) {
            atMost(limit, name, value, unit);
        } else {
            show(name, value, unit);
        }
    }

    void heading(String text) {
        out.printf("%n%s%n", text);
    }

    void show(String name, double value, String unit) {
        out.println(line(name, value, unit).stripTrailing());
        out.flush();
    }

    void atMost(double limit, String name, double value, String unit) {
        boolean met = value <= limit;
        out.printf(Locale.ROOT, "%s at most %.2f: %s%n", line(name, value, unit), limit, met ? "met" : "MISSED");
        if (!met) {
            missed.add(name);
        }
    }

    void requireAllMet() {
        out.flush();
        if (!missed.isEmpty()) {
            throw new SandboxException("Missed: %s. If the machine was busy, run the benchmark again."
                    .formatted(String.join("; ", missed)));
        }
    }

    private static String line(String name, double value, String unit) {
        return String.format(Locale.ROOT, "  %-44s %8.2f %-5s", name, value, unit);
    }
}

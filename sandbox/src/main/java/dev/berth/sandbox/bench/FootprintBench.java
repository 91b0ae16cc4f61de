package dev.berth.sandbox.bench;

import dev.berth.sandbox.Progress;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.SandboxOptions;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "footprint",
        description = "The engine's and one agent's memory and time to ready, idle and loaded. Takes some 2 minutes.")
final class FootprintBench implements Callable<Integer> {
    private static final int STARTS = 3;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        Figures figures = new Figures(out);
        try (Sandbox sandbox = Sandbox.up(
                        SandboxOptions.of(1).bare(true).agentProcesses(true).progress(new Progress(out)));
                Driver driver = new Driver(sandbox)) {
            out.printf("""

                    Method
                      One bare member, whose agent has its own process. Both have the charts' JVM flags and a start-up cache.
                      A start lasts from the launch until the readiness probe passes, and is the median of %d.
                    """, STARTS);
            sandbox.makeStartupCaches();
            figures.heading("Idle");
            starts(sandbox, figures);
            memory(sandbox, figures);
            figures.heading("After a burst of " + Shape.APPLICATIONS.usualSize + " applications");
            var _ = driver.burst(Driver.Way.BERTH, Shape.APPLICATIONS, Shape.APPLICATIONS.usualSize);
            memory(sandbox, figures);
            starts(sandbox, figures);
        }
        figures.requireAllMet();
        return 0;
    }

    private static void memory(Sandbox sandbox, Figures figures) {
        figures.atMost(300, "The engine, resident", Jvm.of(sandbox, "engine").residentMib(), "MiB");
        figures.atMost(200, "The agent, resident", Jvm.of(sandbox, "agents").residentMib(), "MiB");
    }

    private static void starts(Sandbox sandbox, Figures figures) {
        for (String part : List.of("engine", "agents")) {
            double seconds = Figures.median(STARTS, _ -> {
                sandbox.stop(part);
                return Stopwatch.seconds(() -> sandbox.start(part));
            });
            figures.show(part.equals("engine") ? "The engine, to ready" : "The agent, to ready", seconds, "s");
        }
    }
}

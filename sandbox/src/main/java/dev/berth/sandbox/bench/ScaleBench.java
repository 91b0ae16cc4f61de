package dev.berth.sandbox.bench;

import dev.berth.kit.Threads;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.SandboxOptions;
import dev.berth.sandbox.machine.SandboxException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "scale",
        description =
                "A real hub with 100 and then 1,000 simulated members, and as many placements. Takes some 25 minutes and 16 GB.")
final class ScaleBench implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Option(
            names = "--members",
            paramLabel = "N",
            split = ",",
            description = "The sizes, each at least 100. Default: 100,1000.")
    private List<Integer> sizes = List.of(ScaleTrial.FULL / 10, ScaleTrial.FULL);

    @Option(
            names = "--replicas",
            paramLabel = "N",
            description = "Of each Deployment. With any, each Work changes its member's report too. Default: 0.")
    private int replicas;

    @Option(names = "--keep", description = "Leave the last fleet running until Ctrl-C, to try commands on it.")
    private boolean keep;

    @Override
    public Integer call() {
        if (Collections.min(sizes) < SimulatedFleet.PICKS || replicas < 0) {
            throw new SandboxException(
                    "Each placement picks 100 members. Give --members of at least 100, and --replicas of at least 0.");
        }
        PrintWriter out = spec.commandLine().getOut();
        out.printf("""
                Method
                  A real API server, etcd and engine on %d cores, with the chart's settings.
                  The members are simulated: each speaks an agent's protocol to the hub with its own token, and applies nothing.
                  A placement is a Namespace, a ConfigMap of 1 KB and a Deployment, and is timed from its creation to Available.
                  The fill is timed once. The other times are medians of 3.
                """, Runtime.getRuntime().availableProcessors());
        Figures figures = new Figures(out);
        List<ScaleTrial.Result> results = new ArrayList<>();
        for (int size : sizes) {
            try (Sandbox sandbox = Sandbox.up(SandboxOptions.of(1).bare(true));
                    SimulatedFleet fleet = new SimulatedFleet(sandbox, replicas)) {
                sandbox.makeStartupCaches();
                results.add(new ScaleTrial(sandbox, fleet, figures, size).run());
                if (results.size() > 1) {
                    growth(figures, results.getFirst(), results.getLast());
                }
                if (keep && results.size() == sizes.size()) {
                    figures.heading("The fleet runs until Ctrl-C. Its kubeconfig is " + sandbox.kubeconfig("hub"));
                    out.flush();
                    Threads.sleep(Duration.ofDays(1));
                }
            }
        }
        figures.requireAllMet();
        return 0;
    }

    private static void growth(Figures figures, ScaleTrial.Result small, ScaleTrial.Result large) {
        double works = (double) large.size() / small.size();
        figures.heading("From %d members to %d".formatted(small.size(), large.size()));
        figures.atMost(works, "The fill grows", large.fill() / small.fill(), "x");
        figures.atMost(works, "The live heap grows", large.heap() / small.heap(), "x");
        figures.atMost(works, "A restart grows", large.restart() / small.restart(), "x");
    }
}

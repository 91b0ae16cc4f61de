package dev.berth.sandbox.bench;

import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.Names;
import dev.berth.kit.ApiClient;
import dev.berth.kit.Threads;
import dev.berth.sandbox.Progress;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.SandboxOptions;
import dev.berth.sandbox.cluster.Chart;
import dev.berth.sandbox.machine.Await;
import dev.berth.sandbox.machine.Disk;
import dev.berth.sandbox.machine.SandboxException;
import dev.berth.sandbox.machine.Tools;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "inventory",
        description =
                "One agent on a member with 5,000 nodes and 150,000 pods. Takes some 5 minutes and 12 GB of memory.")
final class InventoryBench implements Runnable {
    private static final String MEMBER = "member-1";
    private static final String AGENT = "agents";
    private static final int MOST_NODES = 5000;
    private static final int PODS_PER_NODE = 30;
    private static final int EVENTS_PER_SECOND = 100;
    private static final int WARM_UP_EVENTS = 600;
    private static final int EVENTS = 3000;
    private static final int LONE_EVENTS = 10;

    /** Half of the agent's heap, since it holds the old list while it reads a new one. */
    private static final double MOST_LIVE_MIB = 256;

    private static final double MOST_GROWTH = 1.5;

    private record Sample(
            int nodes,
            double firstReportSeconds,
            double eventMillis,
            double loneEventMillis,
            double residentMib,
            double liveMib) {}

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            defaultValue = "" + MOST_NODES,
            description = "The larger size; the smaller is a tenth of it. Default: ${DEFAULT-VALUE}.")
    private int nodes;

    @Override
    public void run() {
        if (nodes < 200 || nodes > MOST_NODES) {
            throw new SandboxException("--nodes is %d. Give a number from 200 to %d.".formatted(nodes, MOST_NODES));
        }
        Tools.require("jcmd");
        PrintWriter out = spec.commandLine().getOut();
        Progress progress = new Progress(out);
        try (Sandbox sandbox = Sandbox.up(SandboxOptions.of(1)
                        .bare(true)
                        .agentProcesses(true)
                        .clustersOnly(true)
                        .progress(progress));
                ApiClient hub =
                        ApiClient.connect("hub", sandbox.kubeconfig("hub").toFile());
                Population population = new Population(sandbox, MEMBER)) {
            sandbox.start("engine");
            Trial trial = new Trial(sandbox, hub, population, progress);
            Sample small = trial.at(nodes / 10);
            Sample large = trial.at(nodes);
            out.println();
            out.print(method(population));
            judge(small, large, new Figures(out));
        }
    }

    private static String method(Population population) {
        return """
            Method
              A real agent runs in its own process with its chart's flags:
              %s
              Its member is a real API server, whose etcd is filled directly with nodes (%d bytes of JSON each) and
              %d pods a node (%d bytes each). At each size a new agent starts, and its reports are checked on the hub.
              Churn: %d pod events at %d a second, after %d to warm up. Each adds or deletes a pod, so the agent
              reports as often as it may, every 2 s. Lone: %d events, each of which gets a report to itself.
              CPU is the whole process's, with reports, heartbeats and garbage collection. The machine has %d cores.
            """.formatted(
                        String.join(" ", Chart.AGENT.jvmFlags()),
                        population.nodeBytes(),
                        PODS_PER_NODE,
                        population.podBytes(),
                        EVENTS,
                        EVENTS_PER_SECOND,
                        WARM_UP_EVENTS,
                        LONE_EVENTS,
                        Runtime.getRuntime().availableProcessors());
    }

    private static void judge(Sample small, Sample large, Figures figures) {
        for (Sample sample : List.of(small, large)) {
            figures.heading("%d nodes, %d pods".formatted(sample.nodes(), sample.nodes() * PODS_PER_NODE));
            figures.show("From start to first report", sample.firstReportSeconds(), "s");
            figures.atMost(MOST_LIVE_MIB, "Live heap after a full collection", sample.liveMib(), "MiB");
            figures.show("Peak resident memory", sample.residentMib(), "MiB");
            figures.show("CPU per pod event in churn", sample.eventMillis(), "ms");
            figures.show("CPU per lone event with its report", sample.loneEventMillis(), "ms");
        }
        figures.heading("With ten times the nodes");
        figures.atMost(
                MOST_GROWTH,
                "Growth of CPU per pod event in churn",
                large.eventMillis() / small.eventMillis(),
                "times");
        figures.requireAllMet();
    }

    private record Trial(Sandbox sandbox, ApiClient hub, Population population, Progress progress) {
        Sample at(int nodes) {
            progress.accept("Filling the member to %d nodes and %d pods".formatted(nodes, nodes * PODS_PER_NODE));
            population.growTo(nodes, PODS_PER_NODE);
            progress.accept("Starting the agent");
            Stopwatch clock = new Stopwatch();
            sandbox.startWithoutWaiting(AGENT);
            awaitReport();
            double firstReport = clock.seconds();

            progress.accept("It has reported; sending pod events");
            Jvm agent = new Jvm(pid());
            churn(WARM_UP_EVENTS);
            double event = cpuMillis(agent, () -> churn(EVENTS)) / EVENTS;
            double lone = cpuMillis(agent, this::loneEvents) / LONE_EVENTS;
            Sample sample = new Sample(nodes, firstReport, event, lone, agent.peakResidentMib(), agent.liveHeapMib());
            sandbox.stop(AGENT);
            return sample;
        }

        private static double cpuMillis(Jvm jvm, Runnable load) {
            Duration before = jvm.cpu();
            load.run();
            return (double) jvm.cpu().minus(before).toMillis();
        }

        /** One deletion to two additions, so that only the last event gives the final number of pods. */
        private void churn(int events) {
            long began = System.nanoTime();
            for (int i = 0; i < events; i++) {
                Threads.sleep(Duration.ofSeconds(i).dividedBy(EVENTS_PER_SECOND).minusNanos(System.nanoTime() - began));
                if (i % 3 == 0) {
                    population.deleteOldestPod();
                } else {
                    population.addPod();
                }
            }
            awaitReport();
        }

        private void loneEvents() {
            for (int i = 0; i < LONE_EVENTS; i++) {
                population.addPod();
                awaitReport();
            }
        }

        /** Returns when the hub has a report that counts every node and pod. */
        private void awaitReport() {
            String path = Kinds.MEMBER_REPORT.path(Names.memberNamespace(MEMBER), Names.AGENT);
            Await.until("the agent's report", "Try fewer --nodes.", () -> {
                pid();
                return hub.get(path)
                        .map(report -> Json.text(report, "/status/resourceUsage/available/pods"))
                        .equals(Optional.of(String.valueOf(population.freePodSlots())));
            });
        }

        private long pid() {
            return sandbox.pid(AGENT)
                    .orElseThrow(() -> new SandboxException("The agent has exited. Its log:\n"
                            + Disk.read(sandbox.log(AGENT)).orElse("")));
        }
    }
}

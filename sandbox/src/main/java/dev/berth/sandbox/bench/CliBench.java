package dev.berth.sandbox.bench;

import dev.berth.api.Condition;
import dev.berth.api.Kinds;
import dev.berth.kit.ApiClient;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.SandboxOptions;
import dev.berth.sandbox.machine.Await;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "cli", description = "The CLI's commands as processes, beside kubectl get.")
final class CliBench implements Callable<Integer> {
    private static final int PLACEMENTS = 50;
    private static final int ROUNDS = 9;
    private static final double MOST_SECONDS = 1;

    private static final List<String> COMMANDS = List.of(
            "kubectl get clusterresourceplacements",
            "kubectl get memberclusters",
            "berth version",
            "berth status",
            "berth status -o yaml",
            "berth status app-0",
            "berth explain app-0",
            "berth clusters",
            "berth quota",
            "berth __complete status app-");

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Option(names = "--launcher", paramLabel = "FILE", description = Commands.LAUNCHER)
    private Path launcher = Path.of("");

    @Override
    public Integer call() {
        try (Sandbox sandbox = Sandbox.up(
                SandboxOptions.of(2).bare(true).progress(spec.commandLine().getErr()::println))) {
            place(sandbox);
            measure(new Commands(sandbox, launcher));
        }
        return 0;
    }

    private static void place(Sandbox sandbox) {
        try (ApiClient hub = ApiClient.connect("hub", sandbox.kubeconfig("hub").toFile())) {
            for (int i = 0; i < PLACEMENTS; i++) {
                String name = "app-" + i;
                hub.create(Kinds.NAMESPACE, Kinds.NAMESPACE.blank("", name));
                ObjectNode placement = Kinds.CLUSTER_PLACEMENT.blank("", name);
                placement
                        .putObject("spec")
                        .putArray("resourceSelectors")
                        .addObject()
                        .put("group", "")
                        .put("version", "v1")
                        .put("kind", "Namespace")
                        .put("name", name);
                hub.create(Kinds.CLUSTER_PLACEMENT, placement);
            }
            Await.until(
                    "the placements",
                    "Look at the engine's log.",
                    () -> hub.read(Kinds.CLUSTER_PLACEMENT.path(""))
                            .path("items")
                            .valueStream()
                            .allMatch(placement -> Condition.holdsIn(placement, "ClusterResourcePlacementAvailable")));
        }
    }

    private void measure(Commands commands) {
        // The first runs fill kubectl's discovery cache and the JVM's class archive.
        COMMANDS.reversed().forEach(commands::seconds);
        double[][] seconds = new double[COMMANDS.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < COMMANDS.size(); i++) {
                seconds[i][round] = commands.seconds(COMMANDS.get(i));
            }
        }
        Figures figures = new Figures(spec.commandLine().getOut());
        figures.heading("From start to exit, with %d placements on 2 members. Medians of %d runs, taken in turn."
                .formatted(PLACEMENTS, ROUNDS));
        for (int i = 0; i < COMMANDS.size(); i++) {
            String command = COMMANDS.get(i);
            figures.atMostIf(
                    !command.startsWith(Commands.KUBECTL),
                    MOST_SECONDS,
                    command,
                    Figures.median(Arrays.stream(seconds[i])),
                    "s");
        }
        figures.show(
                "Load average", ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage(), "");
        figures.requireAllMet();
    }
}

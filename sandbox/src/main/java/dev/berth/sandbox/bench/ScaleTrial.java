package dev.berth.sandbox.bench;

import dev.berth.api.ApiResource;
import dev.berth.api.Kinds;
import dev.berth.kit.Threads;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.machine.Await;
import dev.berth.sandbox.machine.Disk;
import dev.berth.sandbox.machine.Loopback;
import dev.berth.sandbox.machine.Tools;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The scale benchmark at one size. */
record ScaleTrial(Sandbox sandbox, SimulatedFleet fleet, Figures figures, int size) {
    static final int FULL = 1000;

    private static final String ENGINE = "engine";
    private static final int ROUNDS = 3;
    private static final Duration IDLE = Duration.ofSeconds(20);

    /** The kinds of which the engine lists more than a few objects. */
    private static final List<ApiResource> KINDS = List.of(
            Kinds.WORK,
            Kinds.CLUSTER_PLACEMENT,
            Kinds.CLUSTER_SNAPSHOT,
            Kinds.MEMBER_CLUSTER,
            Kinds.MEMBER_REPORT,
            Kinds.LEASE,
            Kinds.ROLE_BINDING,
            Kinds.SERVICE_ACCOUNT,
            Kinds.NAMESPACE,
            Kinds.CONFIG_MAP,
            Items.DEPLOYMENT);

    record Result(int size, double fill, double heap, double restart) {}

    Result run() {
        figures.heading("%d members and %d placements of %d".formatted(size, size, SimulatedFleet.PICKS));
        figures.show("Joining", Stopwatch.seconds(() -> fleet.join(size)), "s");
        figures.show("Live heap, empty", Jvm.of(sandbox, ENGINE).liveHeapMib(), "MiB");
        var _ = oneMore();
        double first = oneMore();
        figures.show("One placement on the empty fleet", first, "s");
        double fill = fill();
        double more = oneMore();
        figures.show("One more placement", more, "s");
        figures.atMost(1.5, "  over that on the empty fleet", more / first, "x");
        figures.show("A three-stage run", fleet.run(ROUNDS), "s");
        idle();
        Jvm engine = Jvm.of(sandbox, ENGINE);
        figures.show("Peak resident memory", engine.peakResidentMib(), "MiB");
        double heap = engine.liveHeapMib();
        figures.show("Live heap", heap, "MiB");
        figures.show("The hub's API server, resident", Jvm.of(sandbox, "hub").residentMib(), "MiB");
        commands();
        return new Result(size, fill, heap, restart());
    }

    private void commands() {
        Commands commands = new Commands(sandbox, Path.of(""));
        String name = fleet.nextName();
        Item placement = fleet.application(name);
        Path file = sandbox.dir().resolve("placement.json");
        Disk.write(file, placement.object().toString());
        // The first run makes the JVM's class archive.
        var _ = commands.seconds("berth status " + fleet.anyPlaced());
        for (String command : List.of(
                "kubectl get clusterresourceplacements",
                "berth status",
                "berth status " + fleet.anyPlaced(),
                "berth explain " + fleet.anyPlaced(),
                "berth plan -f " + file,
                "berth clusters",
                "berth quota")) {
            figures.show(
                    command.replace(file.toString(), "FILE"),
                    Figures.median(ROUNDS, _ -> commands.seconds(command)),
                    "s");
        }
        figures.show(
                "berth ui, until it has the whole fleet",
                Figures.median(ROUNDS, _ -> commands.secondsToFirstLine("berth ui")),
                "s");
    }

    /** Each is removed again. */
    private double oneMore() {
        return Figures.median(ROUNDS, _ -> {
            String name = fleet.nextName();
            Item placement = fleet.application(name);
            fleet.rest();
            double seconds = Stopwatch.seconds(() -> fleet.place(placement));
            fleet.unplace(name);
            return seconds;
        });
    }

    private double fill() {
        double before = Requests.writes(sandbox, "hub");
        Duration engine = Jvm.of(sandbox, ENGINE).cpu();
        Duration server = Jvm.of(sandbox, "hub").cpu();
        double seconds = Stopwatch.seconds(() -> fleet.fill(size));
        figures.show("The fill", seconds, "s");
        figures.show("  the engine's CPU", cpuSince(ENGINE, engine), "s");
        figures.show("  the API server's CPU", cpuSince("hub", server), "s");
        figures.show(
                "  hub writes per Work", (Requests.writes(sandbox, "hub") - before) / size / SimulatedFleet.PICKS, "");
        return seconds;
    }

    private void idle() {
        Threads.sleep(Duration.ofSeconds(5));
        double writes = Requests.writes(sandbox, "hub");
        Duration engine = Jvm.of(sandbox, ENGINE).cpu();
        Duration server = Jvm.of(sandbox, "hub").cpu();
        Threads.sleep(IDLE);
        figures.show("Idle: the engine, of a core", 100 * cpuSince(ENGINE, engine) / IDLE.toSeconds(), "%");
        figures.show("Idle: the hub's API server", 100 * cpuSince("hub", server) / IDLE.toSeconds(), "%");
        figures.atMost(0, "Idle: writes other than leases", Requests.writes(sandbox, "hub") - writes, "");
    }

    private double cpuSince(String part, Duration before) {
        return Jvm.of(sandbox, part).cpu().minus(before).toMillis() / 1e3;
    }

    private double restart() {
        record Round(double floor, double serving, int touched) {}
        List<Round> rounds = IntStream.range(0, ROUNDS)
                .mapToObj(_ -> {
                    sandbox.stop(ENGINE);
                    double floor = Stopwatch.seconds(() -> KINDS.forEach(this::listRaw));
                    String name = fleet.nextName();
                    Item placement = fleet.application(name);
                    var _ = fleet.takeTouched();
                    double serving = Stopwatch.seconds(() -> {
                        sandbox.startWithoutWaiting(ENGINE);
                        fleet.place(placement);
                    });
                    awaitBacklog();
                    Set<String> touched = fleet.takeTouched();
                    touched.remove(name);
                    return new Round(floor, serving, touched.size());
                })
                .toList();
        double seconds = Figures.median(rounds, Round::serving);
        figures.show("A restart, until a new placement is available", seconds, "s");
        figures.show("  kubectl listing the same objects raw", Figures.median(rounds, Round::floor), "s");
        figures.atMostIf(
                size >= FULL,
                2,
                "  the restart over that",
                Figures.median(rounds, round -> round.serving() / round.floor()),
                "x");
        figures.atMost(
                0,
                "  settled placements and members written",
                rounds.stream().mapToInt(Round::touched).sum(),
                "");
        return seconds;
    }

    private void listRaw(ApiResource kind) {
        Tools.output(
                "sh",
                List.of(
                        "-c",
                        "kubectl --kubeconfig \"$0\" get --raw \"$1\" >/dev/null",
                        sandbox.kubeconfig("hub").toString(),
                        kind.path("")));
    }

    private void awaitBacklog() {
        URI metrics = URI.create(sandbox.engineActuator() + "/prometheus");
        Await.until("the engine's backlog", "Look at its log.", () -> {
            fleet.rest();
            List<String> depths = Loopback.text(metrics)
                    .lines()
                    .filter(line -> line.startsWith("berth_queue_depth"))
                    .toList();
            return !depths.isEmpty() && depths.stream().allMatch(line -> line.endsWith(" 0.0"));
        });
        fleet.rest();
    }
}

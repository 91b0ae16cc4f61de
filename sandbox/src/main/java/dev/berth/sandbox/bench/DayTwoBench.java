package dev.berth.sandbox.bench;

import dev.berth.api.Kinds;
import dev.berth.api.Names;
import dev.berth.api.Texts;
import dev.berth.kit.Threads;
import dev.berth.sandbox.Progress;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.SandboxOptions;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "day-two",
        description =
                "A staged run, a drift correction and an override edit on 10 members, at two sizes each. Takes some 3 minutes.")
final class DayTwoBench implements Callable<Integer> {
    private static final int MEMBERS = 10;
    private static final int ROUNDS = 3;
    private static final int PLACEMENTS = 100;

    /** The members of each stage, from the first up to the last. */
    private static final List<Integer> STAGE_BOUNDS = List.of(0, 1, 4, MEMBERS);

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    private enum Case {
        SMALL_RUN,
        LARGE_RUN,
        SMALL_OVERRIDE,
        LARGE_OVERRIDE
    }

    @Option(
            names = "--only",
            paramLabel = "CASE",
            split = ",",
            description = "Of ${COMPLETION-CANDIDATES}. A run comes with its drift correction. Default: all.")
    private List<Case> cases = List.of(Case.values());

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        try (Sandbox sandbox = Sandbox.up(SandboxOptions.of(MEMBERS).bare(true).progress(new Progress(out)));
                WatchedFleet fleet = new WatchedFleet(sandbox)) {
            out.printf("""

          Method
            %d bare members on %d cores. The objects are ConfigMaps, watched on each member.
            A figure is the median of %d rounds, after one to warm up.
            A run has stages of 1, 3 and 6 members, and changes every object. It is timed from its creation to Succeeded.
            A drift is timed from the edit on a member until it is undone.
            An override edit is timed until every member has the new value.
            The floor is this process making the same writes on the members itself, in the same stages.
          """, MEMBERS, Runtime.getRuntime().availableProcessors(), ROUNDS);
            Figures figures = new Figures(out);
            for (Case one : EnumSet.copyOf(cases)) {
                switch (one) {
                    case SMALL_RUN -> staged(fleet, figures, 2);
                    case LARGE_RUN -> staged(fleet, figures, 40);
                    case SMALL_OVERRIDE -> overridden(fleet, figures, 1);
                    case LARGE_OVERRIDE -> overridden(fleet, figures, 3);
                }
            }
            out.flush();
        }
        return 0;
    }

    private static void staged(WatchedFleet fleet, Figures figures, int objects) {
        String name = "staged-" + objects;
        List<WatchedFleet.Copy> copies = IntStream.range(0, MEMBERS * objects)
                .mapToObj(i -> new WatchedFleet.Copy(i / objects, name, "c" + i % objects))
                .toList();
        List<List<WatchedFleet.Copy>> stages = IntStream.range(1, STAGE_BOUNDS.size())
                .mapToObj(i -> copies.subList(STAGE_BOUNDS.get(i - 1) * objects, STAGE_BOUNDS.get(i) * objects))
                .toList();
        fleet.apply(Kinds.NAMESPACE, "", name, "{}");
        fleet.apply(
                Kinds.CLUSTER_PLACEMENT,
                "",
                name,
                "{spec: {resourceSelectors: [%s], strategy: {type: External}}}".formatted(selector("Namespace", name)));
        fleet.apply(
                Kinds.CLUSTER_RUN_STRATEGY,
                "",
                name,
                "{spec: {stages: %s}}"
                        .formatted(stages.stream()
                                .map(stage ->
                                        "{name: from%d, maxConcurrency: 100%%, labelSelector: {matchExpressions: [{key: %s, operator: In, values: %s}]}}"
                                                .formatted(
                                                        stage.getFirst().member(),
                                                        Names.MEMBER_NAME,
                                                        fleet.membersOf(stage)))
                                .toList()));
        double run = median(round -> {
            Threads.forEach(stages.getFirst(), copy -> fleet.putOnHub(copy, "v" + round));
            return Stopwatch.millis(() -> {
                fleet.apply(
                        Kinds.CLUSTER_RUN,
                        "",
                        name + "-" + round,
                        "{spec: {placementName: %s, stagedRolloutStrategyName: %1$s, state: Run}}".formatted(name));
                fleet.awaitRun(name + "-" + round);
                fleet.await(copies, "v" + round);
            });
        });
        figures.heading("A placement of " + objects + " objects");
        compare(figures, "A three-stage run", run, floor(fleet, stages));
        List<WatchedFleet.Copy> settled = copies.subList(0, ROUNDS + 1);
        // Each round takes another object, since repeated corrections of one are slowed on purpose.
        double drift = median(round -> Stopwatch.millis(() -> {
            WatchedFleet.Copy copy = settled.get(round);
            fleet.drift(copy);
            fleet.await(List.of(copy), "v" + ROUNDS);
        }));
        compare(figures, "A drift correction", drift, 2 * floor(fleet, List.of(copies.subList(0, 1))));
    }

    private static void overridden(WatchedFleet fleet, Figures figures, int members) {
        String name = "overridden-" + members;
        List<WatchedFleet.Copy> copies = IntStream.range(0, PLACEMENTS * members)
                .mapToObj(i -> new WatchedFleet.Copy(i % MEMBERS, name, "c" + i / members))
                .toList();
        fleet.namespaceEverywhere(name);
        Threads.forEach(
                IntStream.range(0, PLACEMENTS)
                        .mapToObj(i -> copies.subList(i * members, (i + 1) * members))
                        .toList(),
                own -> {
                    String object = own.getFirst().name();
                    fleet.putOnHub(own.getFirst(), "plain");
                    fleet.apply(
                            Kinds.PLACEMENT,
                            name,
                            object,
                            "{spec: {resourceSelectors: [%s], policy: {placementType: PickFixed, clusterNames: %s}, strategy: {rollingUpdate: {maxUnavailable: 100%%}}}}"
                                    .formatted(selector("ConfigMap", object), fleet.membersOf(own)));
                });
        fleet.await(copies, "plain");
        double edit = median(round -> Stopwatch.millis(() -> {
            fleet.apply(
                    Kinds.CLUSTER_OVERRIDE,
                    "",
                    name,
                    "{spec: {clusterResourceSelectors: [%s], policy: {overrideRules: [{clusterSelector: {clusterSelectorTerms: []}, jsonPatchOverrides: [{op: replace, path: /data/key, value: v%d}]}]}}}"
                            .formatted(selector("Namespace", name), round));
            fleet.await(copies, "v" + round);
        }));
        figures.heading(PLACEMENTS + " placements, each on " + Texts.count(members, "member"));
        compare(figures, "An override edit", edit, floor(fleet, List.of(copies)));
    }

    private static String selector(String kind, String name) {
        return "{group: '', version: v1, kind: %s, name: %s}".formatted(kind, name);
    }

    private static double floor(WatchedFleet fleet, List<List<WatchedFleet.Copy>> stages) {
        return median(round -> Stopwatch.millis(() -> stages.forEach(stage -> fleet.putBeside(stage, "v" + round))));
    }

    private static void compare(Figures figures, String name, double millis, double floor) {
        figures.show(name, millis, "ms");
        figures.show("  its floor", floor, "ms");
    }

    private static double median(IntToDoubleFunction round) {
        IntToDoubleFunction rested = number -> {
            double millis = round.applyAsDouble(number);
            // Status writes trail a round, and must not count towards the next.
            Threads.sleep(Duration.ofMillis(Math.min(5000, (long) millis)));
            return millis;
        };
        var _ = rested.applyAsDouble(0);
        return Figures.median(ROUNDS, number -> rested.applyAsDouble(number + 1));
    }
}

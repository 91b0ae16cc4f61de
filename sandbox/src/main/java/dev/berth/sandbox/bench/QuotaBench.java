package dev.berth.sandbox.bench;

import dev.berth.api.ApiResource;
import dev.berth.api.Kinds;
import dev.berth.cli.Berth;
import dev.berth.kit.Threads;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.SandboxOptions;
import dev.berth.sandbox.machine.Await;
import dev.berth.sandbox.machine.SandboxException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "quota",
        description =
                "Admitting, reclaiming and freeing quota with 10 tenants and with 1,000, in memory and on a real hub. Takes a minute.")
final class QuotaBench implements Callable<Integer> {
    private static final List<Integer> SIZES = List.of(10, 1000);
    private static final int DECISIONS = 4000;
    private static final int ROUNDS = 5;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        Figures figures = new Figures(out);
        inMemory(figures);
        try (Sandbox sandbox = Sandbox.up(SandboxOptions.of(1).bare(true));
                WatchedFleet fleet = new WatchedFleet(sandbox)) {
            int made = 0;
            for (int tenants : SIZES) {
                Threads.forEach(
                        IntStream.range(made, tenants).boxed().toList(), number -> addTenant(fleet, "t" + number));
                onHub(sandbox, fleet, figures, made, tenants);
                made = tenants;
            }
        }
        figures.requireAllMet();
        return 0;
    }

    private static void inMemory(Figures figures) {
        List<TenantBooks> books = SIZES.stream().map(TenantBooks::new).toList();
        figures.heading(
                "In memory. Each tenant has an owner, a borrower with 10 workloads and 2 waiting placements. Medians of %d, taken in turns."
                        .formatted(DECISIONS));
        Map<String, ObjIntConsumer<TenantBooks>> cases = new LinkedHashMap<>();
        cases.put("Admitting", TenantBooks::admit);
        cases.put("Reclaiming", TenantBooks::reclaim);
        cases.put("Freeing", TenantBooks::free);
        cases.forEach((name, step) -> {
            double[][] micros = new double[SIZES.size()][2 * DECISIONS];
            for (int i = 0; i < 2 * DECISIONS; i++) {
                for (int size = 0; size < SIZES.size(); size++) {
                    Stopwatch clock = new Stopwatch();
                    step.accept(books.get(size), i % SIZES.get(size));
                    micros[size][i] = 1e6 * clock.seconds();
                }
            }
            double few = Figures.median(Arrays.stream(micros[0]).skip(DECISIONS));
            double many = Figures.median(Arrays.stream(micros[1]).skip(DECISIONS));
            figures.show(name + ", 10 tenants", few, "us");
            figures.show(name + ", 1,000 tenants", many, "us");
            figures.atMost(1.5, name + ", growth", many / few, "times");
        });
        figures.atMost(
                2, "Placements woken by freeing, of 2,000", books.getLast().free(0), "");
    }

    private static void addTenant(WatchedFleet fleet, String name) {
        fleet.apply(Kinds.TENANT, "", name, "{spec: {namespaces: {prefixes: [%s-]}}}".formatted(name));
        for (String namespace : List.of(name + "-dev", name + "-prod")) {
            fleet.apply(Kinds.NAMESPACE, "", namespace, "{}");
            fleet.apply(Kinds.ELASTIC_QUOTA, namespace, "quota", "{spec: {min: {cpu: 5}}}");
        }
    }

    private static void onHub(Sandbox sandbox, WatchedFleet fleet, Figures figures, int first, int tenants) {
        Await.until("the quotas' status", "See the engine's log.", () -> {
            Threads.sleep(Duration.ofSeconds(1));
            return !quota(sandbox).contains("no status");
        });
        double[] admitting = new double[ROUNDS];
        double[] reclaiming = new double[ROUNDS];
        double[] listing = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            admitting[round] = place(fleet, "t" + (first + round) + "-dev", 9);
            reclaiming[round] = place(fleet, "t" + (first + round) + "-prod", 5);
            listing[round] = Stopwatch.millis(() -> quota(sandbox));
        }
        figures.heading(
                "On a hub with %d tenants of two quotas each, from a placement's creation until its member has it. Medians of %d."
                        .formatted(tenants, ROUNDS));
        figures.show("A placement that borrows", Figures.median(Arrays.stream(admitting)), "ms");
        figures.show("One that must reclaim first", Figures.median(Arrays.stream(reclaiming)), "ms");
        figures.show("berth quota, less the JVM's start", Figures.median(Arrays.stream(listing)), "ms");
    }

    private static double place(WatchedFleet fleet, String namespace, int replicas) {
        WatchedFleet.Copy marker = new WatchedFleet.Copy(0, namespace, "marker");
        fleet.putOnHub(marker, "here");
        fleet.apply(
                new ApiResource("apps", "v1", "Deployment", "deployments", true),
                namespace,
                "web",
                TenantBooks.deployment(replicas));
        Threads.sleep(Duration.ofMillis(500));
        return Stopwatch.millis(() -> {
            fleet.apply(
                    Kinds.CLUSTER_PLACEMENT,
                    "",
                    namespace,
                    "{spec: {resourceSelectors: [{group: '', version: v1, kind: Namespace, name: %s}]}}"
                            .formatted(namespace));
            fleet.await(List.of(marker), "here");
        });
    }

    private static String quota(Sandbox sandbox) {
        StringWriter output = new StringWriter();
        if (Berth.commandLine()
                        .setOut(new PrintWriter(output))
                        .execute("quota", "--kubeconfig=" + sandbox.kubeconfig("hub"))
                != 0) {
            throw new SandboxException("`berth quota` failed.");
        }
        return output.toString();
    }
}

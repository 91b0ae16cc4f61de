package dev.berth.sandbox.bench;

import dev.berth.api.ApiResource;
import dev.berth.api.Condition;
import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.Meta;
import dev.berth.api.Names;
import dev.berth.api.cluster.Enrolment;
import dev.berth.api.cluster.MemberCluster;
import dev.berth.api.run.RunStatus;
import dev.berth.kit.ApiClient;
import dev.berth.kit.Query;
import dev.berth.kit.Store;
import dev.berth.kit.Threads;
import dev.berth.kit.Watches;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.machine.Await;
import dev.berth.sandbox.machine.Disk;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sandbox's real hub and engine with simulated members, and what an admin does there. */
final class SimulatedFleet implements AutoCloseable {
    static final int PICKS = 100;

    private static final String PICK = "policy: {placementType: PickN, numberOfClusters: " + PICKS + "}";
    private static final String STAGE = "stage";
    private static final int STAGES = 3;

    private record Seen(String name, String version, boolean good) {
        static Store.Trim<Seen> by(String condition) {
            return object -> new Seen(
                    Json.text(object, "/metadata/name"),
                    Json.text(object, "/metadata/resourceVersion"),
                    Condition.holdsIn(object, condition));
        }
    }

    private final Sandbox sandbox;
    private final int replicas;
    private final ApiClient hub;
    private final Watches watches = new Watches();
    private final Waiter waiter = new Waiter();
    private final Store<Seen> clusters;
    private final Store<Seen> placements;
    private final Store<Seen> runs;
    private final Store<Meta> bindings;
    private final Queue<SimulatedMember> members = new ConcurrentLinkedQueue<>();
    private final Set<String> touched = ConcurrentHashMap.newKeySet();
    private int made;

    SimulatedFleet(Sandbox sandbox, int replicas) {
        this.sandbox = sandbox;
        this.replicas = replicas;
        hub = ApiClient.connect("hub", sandbox.kubeconfig("hub").toFile());
        clusters = watch(Query.all(Kinds.MEMBER_CLUSTER), Seen.by(MemberCluster.HEALTHY));
        placements = watch(Query.all(Kinds.CLUSTER_PLACEMENT), Seen.by("ClusterResourcePlacementAvailable"));
        runs = watch(Query.all(Kinds.CLUSTER_RUN), Seen.by(RunStatus.SUCCEEDED));
        bindings = watch(Query.all(Kinds.ROLE_BINDING).labelled(Names.INTERNAL).metadata(), Meta::read);
        List.of(clusters, placements).forEach(store -> store.onEither(seen -> touched.add(seen.name())));
        watches.startEssential();
        sandbox.stop("agents");
        for (String real : sandbox.members()) {
            sandbox.stop(real);
            delete(Kinds.MEMBER_CLUSTER, real, clusters);
        }
    }

    private <T> Store<T> watch(Query query, Store.Trim<T> trim) {
        return waiter.follow(watches.essential(hub, query, trim).store());
    }

    /** As `berth join` does on the hub. */
    void join(int count) {
        List<Integer> numbers = IntStream.range(0, count).boxed().toList();
        Threads.forEach(numbers, number -> {
            String name = "simulated-" + number;
            String namespace = Names.memberNamespace(name);
            Item.of(
                            Kinds.MEMBER_CLUSTER,
                            "",
                            name,
                            "{spec: {identity: %s}}".formatted(Json.tree(Enrolment.identity(name))))
                    .labelled(STAGE, "s" + number % STAGES)
                    .createOn(hub);
            Await.until(
                    name + "'s rights",
                    "Look at the engine's log.",
                    () -> bindings.get(namespace, Names.AGENT).isPresent());
            String token = Json.text(
                    hub.post(Enrolment.tokenPath(namespace), Enrolment.tokenRequest(Duration.ofDays(1))),
                    "/status/token");
            Path kubeconfig = kubeconfigs().resolve(name);
            Disk.write(
                    kubeconfig,
                    Disk.read(sandbox.kubeconfig("hub")).orElseThrow().replaceFirst("token: .*", "token: " + token));
            members.add(new SimulatedMember(name, kubeconfig, touched::add));
        });
        waiter.until("the members", () -> good(clusters) == count);
    }

    /** Returns when so many more placements are available. */
    void fill(int count) {
        long before = good(placements);
        Threads.forEach(
                Stream.generate(this::nextName).limit(count).toList(),
                name -> application(name, PICK).createOn(hub));
        waiter.until("the placements", () -> good(placements) == before + count);
    }

    String anyPlaced() {
        return placements.all().stream().map(Seen::name).sorted().findFirst().orElseThrow();
    }

    String nextName() {
        return "app-" + made++;
    }

    /** Creates the objects, and returns their placement for {@link #place}. */
    Item application(String name) {
        return application(name, PICK);
    }

    private Item application(String name, String spec) {
        Item namespace = Items.namespace(name);
        List.of(namespace, Items.configMap(name, "web"), Items.deployment(name, replicas))
                .forEach(object -> object.createOn(hub));
        return Items.placement(name, namespace, spec);
    }

    /** Returns when it is available. */
    void place(Item placement) {
        placement.createOn(hub);
        awaitGood(placements, Json.text(placement.object(), "/metadata/name"));
    }

    void unplace(String name) {
        delete(Kinds.CLUSTER_PLACEMENT, name, placements);
    }

    /** The median seconds that a run takes to bring an edit to a new placement's members. */
    double run(int rounds) {
        String name = nextName();
        application(name, PICK + ", strategy: {type: External}").createOn(hub);
        List<String> stages = IntStream.range(0, STAGES)
                .mapToObj(stage -> "{name: s%d, maxConcurrency: 100%%, labelSelector: {matchLabels: {%s: s%1$d}}}"
                        .formatted(stage, STAGE))
                .toList();
        Item.of(Kinds.CLUSTER_RUN_STRATEGY, "", name, "{spec: {stages: %s}}".formatted(stages))
                .createOn(hub);
        IntToDoubleFunction round = number -> {
            Item map = Items.configMap(name, "web");
            hub.merge(map.path(), map.object());
            rest();
            return Stopwatch.seconds(() -> {
                Item.of(
                                Kinds.CLUSTER_RUN,
                                "",
                                name + "-" + number,
                                "{spec: {placementName: %s, stagedRolloutStrategyName: %1$s, state: Run}}"
                                        .formatted(name))
                        .createOn(hub);
                awaitGood(runs, name + "-" + number);
            });
        };
        var _ = round.applyAsDouble(rounds);
        return Figures.median(rounds, round);
    }

    /** Events and tidying trail a step, and must not count towards the next. */
    void rest() {
        Threads.sleep(Duration.ofSeconds(1));
    }

    /** The members and placements for which anything has been written since the last call. */
    Set<String> takeTouched() {
        Set<String> taken = new HashSet<>(touched);
        touched.removeAll(taken);
        return taken;
    }

    private void delete(ApiResource kind, String name, Store<Seen> store) {
        hub.delete(kind.path("", name), Meta.read(hub.read(kind.path("", name))).uid(), "");
        waiter.until("the end of " + name, () -> store.get("", name).isEmpty());
    }

    private void awaitGood(Store<Seen> store, String name) {
        waiter.until(name, () -> store.get("", name).filter(Seen::good).isPresent());
    }

    private Path kubeconfigs() {
        return sandbox.dir().resolve("credentials/simulated");
    }

    private static long good(Store<Seen> store) {
        return store.all().stream().filter(Seen::good).count();
    }

    @Override
    public void close() {
        members.forEach(SimulatedMember::close);
        Disk.delete(kubeconfigs());
        watches.close();
        hub.close();
    }
}

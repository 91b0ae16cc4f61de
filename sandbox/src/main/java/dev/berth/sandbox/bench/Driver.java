package dev.berth.sandbox.bench;

import dev.berth.api.ApiResource;
import dev.berth.api.Condition;
import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.kit.ApiClient;
import dev.berth.kit.Query;
import dev.berth.kit.Store;
import dev.berth.kit.Threads;
import dev.berth.kit.Watches;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.machine.Await;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Gets objects to every member of a sandbox, through Berth or by itself, and times that at the members' API servers. */
final class Driver implements AutoCloseable {
    private static final int THREADS = 16;

    enum Way {
        BERTH,
        DIRECT
    }

    /** The seconds until the members have the objects and until the placements say so, and the writes that it took. */
    record Burst(double seconds, double reported, double hubWrites, double memberWrites) {}

    private final Sandbox sandbox;
    private final ApiClient hub;
    private final List<ApiClient> members;
    private final Waiter waiter = new Waiter();
    private int bursts;

    Driver(Sandbox sandbox) {
        this.sandbox = sandbox;
        hub = ApiClient.connect("hub", sandbox.kubeconfig("hub").toFile());
        members = sandbox.members().stream()
                .map(name -> ApiClient.connect(name, sandbox.kubeconfig(name).toFile()))
                .toList();
    }

    /** Its writes are per placement and member on the hub, and per object on a member. */
    Burst burst(Way way, Shape shape, int size) {
        String name = "burst" + ++bursts;
        List<List<Shape.Batch>> phases = shape.of(name, size);
        List<Shape.Batch> batches = phases.stream().flatMap(List::stream).toList();
        List<Item> objects =
                batches.stream().flatMap(batch -> batch.objects().stream()).toList();
        List<Item> placements = batches.stream()
                .flatMap(batch -> batch.orders().stream())
                .filter(order -> order.kind().equals(Kinds.CLUSTER_PLACEMENT))
                .toList();
        try (Watches watches = new Watches()) {
            AtomicInteger arrived = new AtomicInteger();
            objects.stream()
                    .map(Item::kind)
                    .distinct()
                    .forEach(kind -> watch(watches, kind, name, _ -> "").forEach(store -> {
                        store.onChange((_, _) -> arrived.incrementAndGet());
                        waiter.follow(store);
                    }));
            watches.startEssential();
            String member = sandbox.members().getFirst();
            double hubBefore = Requests.writes(sandbox, "hub");
            double memberBefore = Requests.writes(sandbox, member);
            Stopwatch clock = new Stopwatch();
            phases.forEach(phase -> Threads.forEach(phase, THREADS, batch -> submit(way, batch, name)));
            waiter.until("the burst", () -> arrived.get() >= objects.size() * members.size());
            double seconds = clock.seconds();
            if (way == Way.BERTH) {
                placements.forEach(this::awaitApplied);
            }
            double reported = clock.seconds();
            // Events trail the status.
            Threads.sleep(Duration.ofSeconds(2));
            return new Burst(
                    seconds,
                    reported,
                    (Requests.writes(sandbox, "hub") - hubBefore) / placements.size() / members.size(),
                    (Requests.writes(sandbox, member) - memberBefore) / objects.size());
        }
    }

    private void awaitApplied(Item placement) {
        Await.until(
                placement.path(),
                "Look at the engine's log.",
                () -> Condition.holdsIn(hub.read(placement.path()), "ClusterResourcePlacementApplied"));
    }

    /** The median milliseconds from an edit of a ConfigMap until every member has it. The edits are a second apart. */
    double edits(Way way, int count) {
        String name = "edits" + ++bursts;
        Item map = Items.configMap(name, "web");
        try (Watches watches = new Watches()) {
            List<Store<String>> marks =
                    watch(watches, Kinds.CONFIG_MAP, name, object -> Json.text(object, "/metadata/annotations/edit"));
            marks.forEach(waiter::follow);
            Consumer<String> await = mark -> waiter.until(
                    "an edit",
                    () -> marks.stream().allMatch(store -> store.all().contains(mark)));
            watches.startEssential();
            submit(way, Shape.placed(name, List.of(Items.namespace(name), map)), name);
            await.accept("");
            return Figures.median(count, edit -> {
                Threads.sleep(Duration.ofSeconds(1));
                String mark = "edit-" + edit;
                map.object().withObject("/metadata/annotations").put("edit", mark);
                map.object().withObjectProperty("data").put("EDIT", mark);
                return Stopwatch.millis(() -> {
                    hub.merge(map.path(), map.object());
                    if (way == Way.DIRECT) {
                        Threads.forEach(members, members.size(), member -> member.merge(map.path(), map.object()));
                    }
                    await.accept(mark);
                });
            });
        }
    }

    private List<Store<String>> watch(Watches watches, ApiResource kind, String burst, Store.Trim<String> trim) {
        Query query = Query.all(kind).labelled(Item.LABEL + "=" + burst).metadata();
        return members.stream()
                .map(member -> watches.essential(member, query, trim).store())
                .toList();
    }

    private void submit(Way way, Shape.Batch batch, String burst) {
        batch.objects().forEach(object -> object.labelled(Item.LABEL, burst).createOn(hub));
        switch (way) {
            case BERTH -> batch.orders().forEach(order -> order.createOn(hub));
            case DIRECT -> members.forEach(member -> batch.objects().forEach(object -> object.createOn(member)));
        }
    }

    @Override
    public void close() {
        members.forEach(ApiClient::close);
        hub.close();
    }
}

package dev.berth.sandbox.bench;

import dev.berth.api.Hashes;
import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.Names;
import dev.berth.api.cluster.MemberReport;
import dev.berth.api.cluster.PropertyNames;
import dev.berth.api.cluster.ResourceUsage;
import dev.berth.api.room.Pods;
import dev.berth.api.room.Room;
import dev.berth.api.work.Payloads;
import dev.berth.api.work.Work;
import dev.berth.kit.ApiClient;
import dev.berth.kit.KeyedQueue;
import dev.berth.kit.Leases;
import dev.berth.kit.Query;
import dev.berth.kit.Store;
import dev.berth.kit.Watches;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A member that has no cluster. Towards the hub it does what an agent does, with its own token and connections: it watches its Works
 * and its report, renews its Lease, unpacks each payload, and reports it available and its pods bound.
 */
final class SimulatedMember implements AutoCloseable {
    private static final String REPORT = "/report";
    private static final String HEARTBEAT = "/heartbeat";
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(2);
    private static final int NODES = 10;
    private static final List<Long> NODE = List.of(16_000L, 64L << 30, 110L);

    private final ApiClient hub;
    private final String namespace;
    private final String clusterId = UUID.randomUUID().toString();
    private final Watches watches = new Watches();
    private final Store<Work> works;
    private final Store<MemberReport> reports;
    private final KeyedQueue<String> queue = new KeyedQueue<>("simulated member");

    /** {@code changed} is told the placement of each Work that is written. */
    SimulatedMember(String name, Path kubeconfig, Consumer<String> changed) {
        hub = ApiClient.connect("hub", kubeconfig.toFile());
        namespace = Names.memberNamespace(name);
        works = watches.essential(hub, Query.all(Kinds.WORK).in(namespace), object -> Json.read(object, Work.class))
                .store();
        reports = watches.essential(
                        hub,
                        Query.all(Kinds.MEMBER_REPORT).in(namespace),
                        object -> Json.read(object, MemberReport.class))
                .store();
        works.onEither(work -> {
            changed.accept(work.spec().placement().name());
            queue.add(work.metadata().name());
            if (work.spec().pods().stream().anyMatch(pods -> pods.count() > 0)) {
                queue.addAfter(REPORT, BETWEEN_REPORTS);
            }
        });
        watches.startEssential();
        queue.add(REPORT);
        queue.add(HEARTBEAT);
        queue.start(4, key -> {
            switch (key) {
                case REPORT -> reports.all().forEach(this::report);
                case HEARTBEAT -> reports.all().forEach(this::beat);
                default -> works.get(namespace, key).ifPresent(this::carryOut);
            }
            return KeyedQueue.Outcome.DONE;
        });
    }

    private void beat(MemberReport report) {
        queue.addAfter(HEARTBEAT, Duration.ofSeconds(report.spec().heartbeatPeriodSeconds()));
        hub.merge(
                Kinds.LEASE.path(namespace, Names.AGENT),
                Map.of("spec", Map.of("renewTime", Leases.time(Instant.now()), "holderIdentity", clusterId)));
    }

    private void carryOut(Work work) {
        if (work.currentStatus().isPresent() || work.spec().state() == Work.State.Scheduled) {
            return;
        }
        Work.Content content = work.spec().content();
        boolean active = content != null;
        Work.Status status = new Work.Status(
                work.metadata().generation(),
                active ? Work.Phase.Available : Work.Phase.Done,
                false,
                null,
                "",
                List.of(),
                content == null ? "" : Hashes.of(namespace + List.copyOf(Payloads.join(List.of(content.inline())))),
                active,
                0,
                List.of(),
                List.of(),
                List.of());
        works.record(hub.updateStatus(Kinds.WORK, work.metadata(), status));
    }

    private void report(MemberReport stored) {
        List<Room.Tally> tallies = works.all().stream()
                .flatMap(work -> work.spec().pods().stream())
                .filter(pods -> pods.count() > 0)
                .sorted(Comparator.comparing(Pods::key))
                .map(pods -> new Room.Tally(pods.key(), pods.form(), pods.count(), 0, 0, 0, List.of()))
                .toList();
        Room.Pool pool = new Room.Pool(
                Map.of("kubernetes.io/arch", "amd64", "kubernetes.io/os", "linux"),
                List.of(),
                List.of("cpu", "memory", "pods"),
                NODE,
                "",
                null,
                false,
                List.of(new Room.Group(NODES, NODE, List.of(), List.of(), List.of())));
        Map<String, String> amounts = Map.of("cpu", "160", "memory", "640Gi", "pods", "1100");
        var status = new MemberReport.Status(
                Map.of(PropertyNames.NODE_COUNT, String.valueOf(NODES)),
                new ResourceUsage(amounts, amounts, amounts, ""),
                null,
                List.of(),
                0,
                List.of(),
                null,
                new Room(List.of(pool), List.of(), 0, tallies),
                Map.of());
        if (!status.equals(stored.status())) {
            reports.record(hub.updateStatus(Kinds.MEMBER_REPORT, stored.metadata(), status));
        }
    }

    @Override
    public void close() {
        queue.close();
        watches.close();
        hub.close();
    }
}

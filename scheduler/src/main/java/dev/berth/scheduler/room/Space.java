package dev.berth.scheduler.room;

import static java.util.Objects.requireNonNull;

import dev.berth.api.Hashes;
import dev.berth.api.room.PodShape;
import dev.berth.api.room.Pods;
import dev.berth.api.room.Room;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A member's room: what it has reported, less the pods that are promised and not yet in that report. Immutable. */
public final class Space {
    public static final Space UNKNOWN =
            new Space(new Survey(new Nodes(List.of(), List.of()), Map.of(), ""), List.of(), null);

    private record Survey(Nodes nodes, Map<String, List<Room.Tally>> tallies, String prices) {}

    private final Survey survey;

    /** In the order in which they were promised, each with the count that is still to come. */
    private final List<Pods> coming;

    private @Nullable Nodes free;

    private Space(Survey survey, List<Pods> coming, @Nullable Nodes free) {
        this.survey = survey;
        this.coming = coming;
        this.free = free;
    }

    /** A report that is malformed or past the limits gives {@link #UNKNOWN}. */
    public static Space of(@Nullable Room room) {
        if (room == null
                || room.pools().stream()
                                .flatMap(pool -> pool.groups().stream())
                                .mapToLong(Room.Group::nodes)
                                .sum()
                        > Room.MOST_NODES) {
            return UNKNOWN;
        }
        List<Pool> pools;
        try {
            pools = room.pools().stream().map(Pool::new).toList();
        } catch (IllegalArgumentException e) {
            return UNKNOWN;
        }
        String prices = Hashes.brief(room.priceList());
        return new Space(
                new Survey(
                        new Nodes(pools, room.unknownLabels()),
                        room.tallies().stream().collect(Collectors.groupingBy(Room.Tally::key)),
                        prices),
                List.of(),
                null);
    }

    /** The same report under these promises, oldest first. Placements that share a workload hold its room once. */
    public Space holding(Collection<Pods> promised) {
        if (survey.nodes().pools.isEmpty()) {
            return this;
        }
        Map<String, Pods> unseen = new LinkedHashMap<>();
        for (Pods pods : promised) {
            int more = pods.mode() == Pods.Mode.Occasional ? 0 : toCome(pods);
            if (more > 0) {
                unseen.merge(pods.key() + pods.form(), pods.times(more), (a, b) -> a.count() >= b.count() ? a : b);
            }
        }
        List<Pods> next = List.copyOf(unseen.values());
        if (next.equals(coming)) {
            return this;
        }
        // In a burst each decision adds to the last, which need not be laid out again.
        Nodes known = laidOut();
        boolean added = known != null
                && next.size() > coming.size()
                && next.subList(0, coming.size()).equals(coming);
        return new Space(
                survey, next, known != null && added ? less(known, next.subList(coming.size(), next.size())) : null);
    }

    /** The room if these workloads, by key, kept only so many pods. As a ReplicaSet does, they leave their fullest nodes first. */
    public Space keeping(Map<String, Integer> most) {
        if (most.isEmpty()) {
            return this;
        }
        record Seat(Room.Resident resident, int node, int turn) {}
        Nodes nodes = survey.nodes().copy();
        most.forEach((key, kept) -> {
            Map<Integer, Integer> seen = new HashMap<>();
            List<Seat> seats = new ArrayList<>();
            residents(key)
                    .forEach(resident -> resident.nodes()
                            .forEach(node -> seats.add(
                                    new Seat(resident, node, requireNonNull(seen.merge(node, 1, Integer::sum))))));
            nodes.giveBack(seats.stream()
                    .sorted(Comparator.comparingInt(Seat::turn))
                    .skip(kept)
                    .map(seat -> new Room.Resident(
                            seat.resident().requests(), seat.resident().exclusive(), List.of(seat.node())))
                    .toList());
        });
        List<Pods> fewer = coming.stream()
                .map(pods -> pods.times(Math.clamp(
                        (long) most.getOrDefault(pods.key(), Integer.MAX_VALUE) - Math.max(0, present(pods)),
                        0,
                        pods.count())))
                .filter(pods -> pods.count() > 0)
                .toList();
        return new Space(new Survey(nodes, survey.tallies(), survey.prices()), fewer, null);
    }

    /** How many nodes would run a DaemonSet's pod. */
    public int nodesFor(PodShape shape) {
        return survey.nodes().eligible(shape);
    }

    /** How many of these pods the report's free room does not reflect yet. */
    int toCome(Pods pods) {
        return Math.max(0, pods.count() - present(pods));
    }

    /** How many it does reflect. It is below zero while an update's surge is to come. */
    int present(Pods pods) {
        return tally(pods).map(tally -> tally.count() - tally.toCome()).orElse(0);
    }

    public Optional<Room.Tally> tally(Pods pods) {
        for (Room.Tally tally : survey.tallies().getOrDefault(pods.key(), List.of())) {
            if (tally.form().equals(pods.form())) {
                return Optional.of(tally);
            }
        }
        return Optional.empty();
    }

    /** Where a workload's bound pods are, whatever their shape. */
    List<Room.Resident> residents(String key) {
        for (Room.Tally tally : survey.tallies().getOrDefault(key, List.of())) {
            if (!tally.residents().isEmpty()) {
                return tally.residents();
            }
        }
        return List.of();
    }

    /** The nodes once all promises are kept but those to these workloads. They must be copied to be changed. */
    Nodes without(Set<String> keys) {
        return !coming.isEmpty() && coming.stream().anyMatch(pods -> keys.contains(pods.key()))
                ? less(
                        survey.nodes(),
                        coming.stream()
                                .filter(pods -> !keys.contains(pods.key()))
                                .toList())
                : free();
    }

    private synchronized Nodes free() {
        if (free == null) {
            free = less(survey.nodes(), coming);
        }
        return free;
    }

    private synchronized @Nullable Nodes laidOut() {
        return free;
    }

    private Nodes less(Nodes before, List<Pods> promised) {
        Nodes nodes = promised.isEmpty() ? before : before.copy();
        for (Pods pods : promised) {
            if (pods.mode() == Pods.Mode.PerNode) {
                nodes.giveBack(residents(pods.key()));
                nodes.takeEverywhere(pods.shape());
            } else {
                nodes.take(pods.shape(), pods.count());
            }
        }
        return nodes;
    }

    public boolean known() {
        return !survey.prices().isEmpty();
    }

    /** Changes when the prices or sizes of the member's nodes do. */
    public String prices() {
        return survey.prices();
    }

    /** Whether an autoscaler can add nodes. */
    public boolean grows() {
        for (Pool pool : survey.nodes().pools) {
            if (pool.kind.coming()) {
                return true;
            }
        }
        return false;
    }
}

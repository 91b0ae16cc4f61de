package dev.berth.properties.room;

import dev.berth.api.Json;
import dev.berth.api.room.Growth;
import dev.berth.api.room.Pods;
import dev.berth.api.room.Resources;
import dev.berth.api.room.Room;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Counts each Work's pods against those that are there. */
final class Tallies {
    /** kube-scheduler tries a pod again within a second or two of a change that could help it. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final int MOST_BYTES = 512 << 10;

    final List<Room.Tally> tallies = new ArrayList<>();

    /** The pools for whose new nodes some pod has waited in vain. */
    final Set<Growth> overdue = new HashSet<>();

    /** When pods that are unschedulable now will count as stuck. */
    final SortedSet<Instant> deadlines = new TreeSet<>();

    private final Census census;
    private final Map<String, Integer> numbers;
    private final List<NewPool> expected;
    private final Instant now;

    Tallies(List<Wish> wishes, Census census, Map<String, Integer> numbers, List<NewPool> expected, Instant now) {
        this.census = census;
        this.numbers = numbers;
        this.expected = expected;
        this.now = now;
        SortedMap<String, Wish> distinct = new TreeMap<>();
        wishes.forEach(wish -> distinct.merge(
                wish.pods().key() + wish.pods().form(),
                wish,
                (a, b) -> a.required() || (!b.required() && a.wanted() >= b.wanted()) ? a : b));
        int bytes = 0;
        for (Wish wish : distinct.values().stream().limit(Room.MOST_TALLIES).toList()) {
            Room.Tally tally = tally(wish);
            if (tally.count() + tally.toCome() + tally.leaving() == 0
                    && tally.residents().isEmpty()) {
                continue;
            }
            bytes += tally.residents().isEmpty() ? 0 : Json.bytes(tally.residents()).length;
            tallies.add(
                    bytes <= MOST_BYTES
                            ? tally
                            : new Room.Tally(
                                    tally.key(),
                                    tally.form(),
                                    tally.count(),
                                    tally.toCome(),
                                    tally.stuck(),
                                    tally.leaving(),
                                    List.of()));
        }
    }

    private Room.Tally tally(Wish wish) {
        Pods pods = wish.pods();
        List<Pod> all = census.of(pods);
        long ending = all.stream()
                .filter(pod -> pod.terminating()
                        && pod.bound()
                        && Resources.covers(
                                Resources.whole(pod.traits().requests()),
                                pods.shape().requests()))
                .count();
        Map<Boolean, List<Pod>> byBinding =
                all.stream().filter(pod -> !pod.terminating()).collect(Collectors.partitioningBy(Pod::bound));
        List<Pod> bound = byBinding.getOrDefault(true, List.of());
        List<Pod> unbound = byBinding.getOrDefault(false, List.of());
        Map<Pod.Traits, List<Pod>> byTraits = bound.stream().collect(Collectors.groupingBy(Pod::traits));
        // Admission may add to a pod, so one that has at least the requests is of this shape.
        int ofShape = wish.settled()
                ? bound.size()
                : byTraits.entrySet().stream()
                        .filter(some -> Resources.covers(
                                Resources.whole(some.getKey().requests()),
                                pods.shape().requests()))
                        .mapToInt(some -> some.getValue().size())
                        .sum();
        int toCome = Math.max(
                unbound.size(), Math.max(wish.wanted() + wish.surge() - bound.size(), wish.wanted() - ofShape));
        // A pod that waits for one of its own to end is not stuck.
        int stuck = Math.clamp(stuck(pods, unbound) - ending, 0, Math.max(0, wish.wanted() - bound.size()));
        int leaving = wish.required()
                ? (int) ending + Math.max(0, ofShape - Math.max(pods.count(), wish.wanted() + wish.surge()))
                : 0;
        boolean located = wish.required() || (pods.mode() == Pods.Mode.PerNode && toCome > 0);
        return new Room.Tally(
                pods.key(),
                pods.form(),
                pods.count(),
                toCome,
                stuck,
                leaving,
                located ? residents(byTraits) : List.of());
    }

    private int stuck(Pods pods, List<Pod> unbound) {
        List<Instant> since = unbound.stream()
                .flatMap(pod -> census.unschedulableSince(pod).stream())
                .toList();
        List<Growth> hopes = since.isEmpty()
                ? List.of()
                : expected.stream()
                        .filter(pool -> pool.suits(pods))
                        .map(NewPool::growth)
                        .toList();
        Duration patience = hopes.stream()
                .map(growth -> Duration.ofSeconds(growth.deadlineSeconds()))
                .max(Comparator.naturalOrder())
                .orElse(PATIENCE);
        List<Instant> waiting = since.stream()
                .map(time -> time.plus(patience))
                .filter(now::isBefore)
                .toList();
        deadlines.addAll(waiting);
        if (waiting.size() < since.size()) {
            overdue.addAll(hopes);
        }
        return since.size() - waiting.size();
    }

    private List<Room.Resident> residents(Map<Pod.Traits, List<Pod>> byTraits) {
        Map<Room.Resident, List<Integer>> alike = new TreeMap<>(Comparator.comparing(Room.Resident::toString));
        byTraits.forEach((traits, pods) -> pods.stream()
                .map(pod -> numbers.get(pod.node()))
                .filter(Objects::nonNull)
                .forEach(alike.computeIfAbsent(
                        new Room.Resident(Resources.whole(traits.requests()), traits.exclusive(), List.of()),
                        _ -> new ArrayList<>())::add));
        return alike.entrySet().stream()
                .map(some -> new Room.Resident(
                        some.getKey().requests(),
                        some.getKey().exclusive(),
                        some.getValue().stream().sorted().toList()))
                .toList();
    }
}

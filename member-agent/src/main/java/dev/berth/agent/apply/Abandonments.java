package dev.berth.agent.apply;

import dev.berth.api.room.Pods;
import dev.berth.api.room.Room;
import dev.berth.api.work.Work;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** An abandoned workload runs on. Its Work holds its room, and so is not done, until a report shows its pods. */
@Component
public final class Abandonments {
    /** For pods that never come. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** {@code work} is Released, and was last applied before {@code since}. */
    public record Case(Work work, Instant since, boolean counted) {}

    private final InstantSource clock;
    private final Map<String, Case> cases = new ConcurrentHashMap<>();
    private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();

    Abandonments(InstantSource clock) {
        this.clock = clock;
    }

    /** Tells {@code listener} the name of each Work whose pods are to be counted, and again when they are. */
    public void onChange(Consumer<String> listener) {
        listeners.add(listener);
    }

    /** Whether a report shows the Work's pods. If none does, one is asked for. */
    boolean counted(Work work) {
        if (work.room().isEmpty() || work.currentStatus().isPresent()) {
            return true;
        }
        Case known = cases.get(work.metadata().name());
        if (known != null && known.work().spec().equals(work.spec())) {
            return known.counted();
        }
        cases.put(work.metadata().name(), new Case(work, clock.instant(), false));
        tell(work);
        return false;
    }

    void forget(String work) {
        cases.remove(work);
    }

    public List<Case> all() {
        return List.copyOf(cases.values());
    }

    /**
     * Takes in that the hub has this room, in which these were tallied at {@code at}. Returns when to tally again.
     *
     * @param changing the keys of pods that their controller may yet replace, which a later report could show as gone
     */
    public Optional<Instant> reported(List<Case> tallied, Set<String> changing, Room room, Instant at) {
        List<Instant> deadlines = new ArrayList<>();
        for (Case one : tallied) {
            Set<String> keys = one.work().room().stream().map(Pods::key).collect(Collectors.toSet());
            Instant deadline = one.since().plus(PATIENCE);
            if (at.isBefore(deadline)
                    && room.tallies().stream()
                            .filter(tally -> keys.contains(tally.key()))
                            .anyMatch(tally -> tally.toCome() > tally.stuck()
                                    || (tally.stuck() == 0 && changing.contains(tally.key())))) {
                deadlines.add(deadline);
            } else if (!one.counted()
                    && cases.replace(one.work().metadata().name(), one, new Case(one.work(), one.since(), true))) {
                tell(one.work());
            }
        }
        return deadlines.stream().min(Comparator.naturalOrder());
    }

    private void tell(Work work) {
        listeners.forEach(listener -> listener.accept(work.metadata().name()));
    }
}

package dev.berth.engine.place;

import dev.berth.api.Condition;
import dev.berth.api.placement.Placement;
import dev.berth.api.placement.PlacementKey;
import dev.berth.api.placement.PlacementStatus;
import dev.berth.api.placement.Stage;
import dev.berth.engine.hub.Events;
import dev.berth.engine.hub.Hub;
import dev.berth.engine.mirror.MirrorController;
import dev.berth.engine.plan.Plan;
import dev.berth.engine.plan.Statuses;
import dev.berth.engine.render.RunOrders;
import dev.berth.kit.Pacer;
import dev.berth.kit.Rush;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Writes placements' status, coalesced, and records an Event for each step that it newly shows. */
@Component
final class StatusWriter {
    private static final Map<Stage, String> EVENT_REASONS = new EnumMap<>(Map.of(
            Stage.RolloutStarted,
            "PlacementRolloutStarted",
            Stage.Overridden,
            "PlacementOverriddenSucceeded",
            Stage.DiffReported,
            "PlacementDiffReported",
            Stage.WorkSynchronized,
            "PlacementWorkSynchronized",
            Stage.Applied,
            "PlacementApplied",
            Stage.Available,
            "PlacementAvailable"));
    private static final Set<String> WARNING_REASONS =
            Set.of("ApplyFailed", "OverriddenFailed", "WorkNotSynchronizedYet");

    private final Hub hub;
    private final Events events;
    private final MirrorController mirrors;
    private final RunOrders runs;

    /** It outlasts the agents' own wait, so that their reports come first. */
    private final Rush<PlacementKey> rush = new Rush<>(Duration.ofSeconds(3), Duration.ofSeconds(40));

    private final Map<PlacementKey, Pacer> pacers = new ConcurrentHashMap<>();
    private volatile boolean started;

    StatusWriter(Hub hub, Events events, MirrorController mirrors, RunOrders runs, InstantSource clock) {
        this.hub = hub;
        this.events = events;
        this.mirrors = mirrors;
        this.runs = runs;
        hub.works().onChange((_, after) -> {
            // A start lists every Work, which is no burst.
            if (after != null && started) {
                rush.step(after.placement(), clock.instant());
            }
        });
    }

    /** Tells {@code listener} of each placement whose status is to change though its plan has not. */
    void onDue(Consumer<PlacementKey> listener) {
        mirrors.onChange(listener);
    }

    /** Returns zero once the stored status is right, else how long to wait before asking again. */
    Duration publish(Placement placement, Plan plan, Function<Statuses, PlacementStatus> build, Instant now) {
        started = true;
        PlacementKey key = placement.key();
        Pacer pacer = pacers.computeIfAbsent(key, _ -> new Pacer());
        Statuses statuses = new Statuses(placement, now, mirrors.conditionsOf(placement));
        PlacementStatus next = build.apply(statuses);
        if (!statuses.differs(next)) {
            pacer.upToDate();
            return Duration.ZERO;
        }
        // The end of a run's stage is no outcome, and writing it would hold up the next stage's orders.
        Duration delay = pacer.delay(
                !Statuses.pending(plan) && !runs.of(key).busy(), Statuses.troubled(next) ? null : rush, now);
        if (delay.isZero()) {
            hub.setStatus(key.resource(), hub.placements().of(key), placement.metadata(), next);
            announce(placement, next);
        }
        return delay;
    }

    void forget(PlacementKey key) {
        pacers.remove(key);
    }

    private void announce(Placement placement, PlacementStatus next) {
        PlacementKey key = placement.key();
        PlacementStatus before = placement.statusOrNone();
        BiConsumer<String, Condition> record = (reason, condition) -> events.record(
                key.resource(),
                placement.metadata(),
                condition.holds() ? Events.Type.Normal : Events.Type.Warning,
                reason,
                condition.message());
        boolean newRevision = !next.observedResourceIndex().equals(before.observedResourceIndex());
        EVENT_REASONS.forEach((stage, reason) -> Condition.find(next.conditions(), key.conditionType(stage))
                .filter(condition -> condition.holds()
                        && !condition.reason().equals("NoOverrideSpecified")
                        && (newRevision || !Condition.holds(before.conditions(), condition.type())))
                .ifPresent(condition -> {
                    record.accept(reason, condition);
                    if (stage == Stage.Available) {
                        record.accept("PlacementRolloutCompleted", condition);
                    }
                }));
        for (Condition condition : next.conditions()) {
            boolean warns = WARNING_REASONS.contains(condition.reason())
                    || (!condition.holds()
                            && !placement.metadata().deleting()
                            && condition.type().equals(key.conditionType(Stage.Scheduled)));
            if (warns
                    && Condition.find(before.conditions(), condition.type())
                            .filter(old -> old.reason().equals(condition.reason()))
                            .isEmpty()) {
                record.accept(condition.reason(), condition);
            }
        }
    }
}

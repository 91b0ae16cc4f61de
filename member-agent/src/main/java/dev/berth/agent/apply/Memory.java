package dev.berth.agent.apply;

import dev.berth.agent.observe.Observed;
import dev.berth.agent.observe.PlacedObjects;
import dev.berth.api.Json;
import dev.berth.api.ObjectRef;
import dev.berth.kit.Backoff;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/**
 * What this process has applied, so that it writes an object only when the manifest or the object has changed. After a
 * restart it is refilled from the Work's digest, or by applying again, which changes nothing that is already right.
 */
@Component
final class Memory {
    /** Corrections of one object slow down, so that a fight with a controller on the member stays cheap. */
    private static final Backoff BETWEEN_CORRECTIONS = new Backoff(Duration.ofMillis(50), Duration.ofMinutes(1));

    private static final Duration PEACE = Duration.ofMinutes(2);

    /** {@code recipe} stands for the manifest and for all else that shapes the write. */
    record Applied(String recipe, String uid, String mark, Instant at, int corrections) {
        Instant nextCorrectionAt() {
            return corrections == 0 ? at : at.plus(BETWEEN_CORRECTIONS.after(corrections));
        }
    }

    private final Map<ObjectRef.Id, Applied> applied = new ConcurrentHashMap<>();

    /** The marks of Jobs that were seen to end. The member may delete one before its Work is next looked at. */
    private final Map<ObjectRef.Id, String> finished = new ConcurrentHashMap<>();

    Memory(PlacedObjects objects) {
        objects.onChange((_, after) -> {
            if (after != null && after.finished()) {
                finished.put(after.id(), after.mark());
            }
        });
    }

    /** The last write of the object, if it was made from this recipe. */
    Optional<Applied> of(ObjectRef.Id id, String recipe) {
        return Optional.ofNullable(applied.get(id)).filter(last -> last.recipe().equals(recipe));
    }

    boolean hasFinished(ObjectRef.Id id, String recipe) {
        return of(id, recipe)
                .filter(last -> last.mark().equals(finished.get(id)))
                .isPresent();
    }

    void wrote(ObjectRef.Id id, String recipe, ObjectNode written, Instant now) {
        int corrections = of(id, recipe)
                .map(last -> now.isBefore(last.at().plus(PEACE)) ? last.corrections() + 1 : 1)
                .orElse(0);
        applied.put(
                id,
                new Applied(recipe, Json.text(written, "/metadata/uid"), Observed.markOf(written), now, corrections));
    }

    /** Takes the object to be as Berth last wrote it. */
    void recall(Target target, Observed live) {
        applied.putIfAbsent(target.id(), new Applied(target.recipe(), live.uid(), live.mark(), Instant.EPOCH, 0));
    }

    void forget(ObjectRef.Id id) {
        applied.remove(id);
        finished.remove(id);
    }
}

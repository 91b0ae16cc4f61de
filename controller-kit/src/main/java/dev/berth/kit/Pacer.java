package dev.berth.kit;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Coalesces the writes of one status. An outcome is written at once. Mere progress waits a little, since the outcome
 * often overtakes it, and longer the longer it goes on. Not for use by several threads at a time.
 */
public final class Pacer {
    private static final Backoff PATIENCE = new Backoff(Duration.ofMillis(400), Duration.ofSeconds(4));
    private static final Duration LEAST_GAP = Duration.ofMillis(200);
    private static final Duration FRESH_START_AFTER = Duration.ofSeconds(10);

    private Instant lastWrite = Instant.EPOCH;
    private @Nullable Instant staleSince;
    private int progressWrites;

    /** How long a status that differs from the stored one must still wait; zero if it is to be written now. */
    public Duration delay(boolean outcome, Instant now) {
        return delay(outcome, null, now);
    }

    /** The same for progress that nothing waits for, which yields to a burst. */
    public Duration delay(boolean outcome, @Nullable Rush<?> rush, Instant now) {
        if (staleSince == null) {
            staleSince = now;
            if (now.isAfter(lastWrite.plus(FRESH_START_AFTER))) {
                progressWrites = 0;
            }
        }
        Instant due = outcome ? lastWrite.plus(LEAST_GAP) : staleSince.plus(PATIENCE.after(progressWrites + 1));
        if (!outcome && rush != null) {
            due = Collections.max(List.of(due, rush.holdsUntil(staleSince)));
        }
        if (now.isBefore(due)) {
            return Duration.between(now, due);
        }
        progressWrites = outcome ? 0 : progressWrites + 1;
        lastWrite = now;
        staleSince = null;
        return Duration.ZERO;
    }

    /** Says that the stored status is right as it is. */
    public void upToDate() {
        staleSince = null;
    }
}

package dev.berth.kit;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells a burst of work on many things from single changes, so that reports of mere progress can wait for its end. */
public final class Rush<K> {
    private static final int LEAST_KEYS = 10;

    private final Duration lull;
    private final Duration longestWait;
    private final Set<K> keys = new HashSet<>();
    private Instant last = Instant.EPOCH;

    /** @param lull how long without a step ends a burst */
    public Rush(Duration lull, Duration longestWait) {
        this.lull = lull;
        this.longestWait = longestWait;
    }

    public synchronized void step(K key, Instant now) {
        if (!now.isBefore(last.plus(lull))) {
            keys.clear();
        }
        if (keys.size() < LEAST_KEYS) {
            keys.add(key);
        }
        last = now;
    }

    /** Until when something that has waited since {@code since} should go on waiting. */
    synchronized Instant holdsUntil(Instant since) {
        return keys.size() < LEAST_KEYS ? since : Collections.min(List.of(last.plus(lull), since.plus(longestWait)));
    }
}

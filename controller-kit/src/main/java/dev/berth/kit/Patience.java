package dev.berth.kit;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How long a server is waited for. Bookmarks are no sign of life: the API promises none. So each watch asks the server
 * to end it soon, which leaves its connection open for the next, and a silence that outlasts a watch means a dead one.
 *
 * @param call for the whole reply to a call
 * @param opening for a watch's headers
 * @param watch the longest life that a watch asks for, in whole seconds
 * @param silence for a watch's next byte, or its end
 * @param lag for a watch that is behind or throttled, before it no longer counts as whole
 */
record Patience(Duration call, Duration opening, Duration watch, Duration silence, Duration lag) {
    static final Patience USUAL = new Patience(
            Duration.ofSeconds(40),
            Duration.ofSeconds(20),
            Duration.ofSeconds(45),
            Duration.ofSeconds(55),
            Duration.ofSeconds(5));

    Patience forCalls(Duration other) {
        return new Patience(other, opening, watch, silence, lag);
    }

    /** Spread, so that watches that began together do not end together. */
    long watchSeconds() {
        long most = watch.toSeconds();
        return most - ThreadLocalRandom.current().nextLong(most / 4 + 1);
    }
}

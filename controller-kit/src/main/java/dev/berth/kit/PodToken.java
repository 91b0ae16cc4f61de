package dev.berth.kit;

import static java.util.Objects.requireNonNullElse;

import io.fabric8.kubernetes.client.OAuthTokenProvider;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A pod's token, which its kubelet replaces some minutes before it ends. */
final class PodToken implements OAuthTokenProvider {
    private static final Duration READ_EVERY = Duration.ofMinutes(1);

    private final Supplier<@Nullable String> file;
    private final InstantSource clock;
    private Instant readAt = Instant.EPOCH;
    private String token = "";

    PodToken(Supplier<@Nullable String> file, InstantSource clock) {
        this.file = file;
        this.clock = clock;
    }

    @Override
    public synchronized String getToken() {
        Instant now = clock.instant();
        if (token.isEmpty() || Duration.between(readAt, now).abs().compareTo(READ_EVERY) >= 0) {
            token = requireNonNullElse(file.get(), token).strip();
            readAt = now;
        }
        return token;
    }
}

package dev.berth.kit;

import org.jspecify.annotations.Nullable;

/** A server's whole reply to a call. */
@SuppressWarnings("ArrayRecordComponent") // It may be many megabytes, and is never compared.
public record Answer(int code, @Nullable String retryAfter, byte[] body) {
    public boolean successful() {
        return code / 100 == 2;
    }
}

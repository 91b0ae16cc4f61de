package dev.berth.kit;

import dev.berth.api.Texts;
import dev.berth.kit.http.Connections;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Bytes to and from one API server, with a bound on calls in flight. */
final class Transport implements AutoCloseable {
    private static final int MOST_IN_FLIGHT = 16;
    private static final int MOST_THROTTLED_TRIES = 4;

    /** The refusals that a server also gives while it starts, before it has read its roles, namespaces and CRDs. */
    private static final Pattern ALSO_WHILE_STARTING = Pattern.compile(
            "forbidden: User \"[^\"]*\" cannot |not yet ready to handle request|before all known HTTP paths have been installed");

    /** What the clients of one server share. */
    private record Shared(Line line, Semaphore inFlight, Patience patience, Writes writes) {
        Shared(Line line, Patience patience) {
            this(line, new Semaphore(MOST_IN_FLIGHT, true), patience, new Writes());
        }
    }

    final Remote remote;
    private final Shared shared;
    private final WriteGate gate;

    /** Whom the calls impersonate; "" for nobody. */
    private final String user;

    Transport(Remote remote, Supplier<Access> access, Patience patience) {
        this(remote, new Shared(new Line(remote, access), patience), WriteGate.OPEN, "");
    }

    private Transport(Remote remote, Shared shared, WriteGate gate, String user) {
        this.remote = remote;
        this.shared = shared;
        this.gate = gate;
        this.user = user;
    }

    Transport as(String other) {
        return new Transport(remote, shared, gate, other);
    }

    Transport behind(WriteGate other) {
        return new Transport(remote, shared, other, user);
    }

    /** Shares no connection or bound with this one. */
    Transport urgent(Duration timeout) {
        return new Transport(
                remote, new Shared(shared.line().another(), patience().forCalls(timeout)), WriteGate.OPEN, user);
    }

    Access access() {
        return line().access();
    }

    Line.Open line() {
        return shared.line().current();
    }

    Patience patience() {
        return shared.patience();
    }

    Writes writes() {
        return shared.writes();
    }

    byte[] send(String method, String path, String accept, Connections.@Nullable Body body) {
        return onceReady(() -> sendPatiently(request(method, path, accept, body)));
    }

    /** A refusal that a starting server would give too counts only if a ready one repeats it. */
    <T> T onceReady(Supplier<T> attempt) {
        try {
            return attempt.get();
        } catch (ApiException e) {
            if ((e.code() != 403 && e.code() != 503)
                    || !ALSO_WHILE_STARTING.matcher(e.getMessage()).find()) {
                throw e;
            }
            requireReady(e.getMessage());
            return attempt.get();
        }
    }

    /** Throws as if no answer had come, unless the server is ready or does not tell. Until it has read its roles, it refuses even this question. */
    void requireReady(String said) {
        int code = exchange(request("GET", "/readyz", "*/*", null)).code();
        if (code == 403 || code >= 500) {
            throw new ApiException(
                    0,
                    "The %s is not ready: /readyz answers %d. Meanwhile it says: %s. If this lasts, check its API server."
                            .formatted(remote.name(), code, Texts.clip(said, 300)));
        }
    }

    private byte[] sendPatiently(Connections.Request request) {
        for (int tries = 1; ; tries++) {
            Answer answer = exchange(request);
            if (answer.successful()) {
                return answer.body();
            }
            ApiException refusal = refusal(answer);
            if (refusal.code() != 429 || tries == MOST_THROTTLED_TRIES) {
                throw refusal;
            }
            Threads.sleep(refusal.retryAfter());
        }
    }

    private Answer exchange(Connections.Request request) {
        shared.inFlight().acquireUninterruptibly();
        try {
            Supplier<Answer> call = () -> shared.line().ask(request, patience().call());
            return request.body() == null
                    ? call.get()
                    : gate.pass(() -> shared.writes().count(call));
        } finally {
            shared.inFlight().release();
        }
    }

    /** A server says no more of credentials than that they are wrong. */
    ApiException refusal(Answer answer) {
        if (answer.code() != 401) {
            return ApiException.of(answer.code(), answer.body()).retryAfter(answer.retryAfter());
        }
        String expiry = access().token()
                .map(Token::expires)
                .filter(Instant.now()::isAfter)
                .map(end -> ", which expired at " + end)
                .orElse("");
        return new ApiException(
                401, "The " + remote.name() + " does not accept the credentials" + expiry + ". " + remote.signIn());
    }

    Connections.Request request(String method, String path, String accept, Connections.@Nullable Body body) {
        return new Connections.Request(method, path, accept, user, body);
    }

    @Override
    public void close() {
        shared.line().close();
    }
}

package dev.berth.kit;

import dev.berth.kit.http.Connections;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The connections to one API server. They are made anew when a file with credentials or certificates changes. */
public final class Line implements AutoCloseable {
    private static final long LOOK_EVERY = Duration.ofSeconds(1).toNanos();

    /** {@code watches} are ended with it, since they might otherwise go on with a server that is no longer meant. */
    record Open(String name, Access access, Connections connections, Set<Call> watches) {}

    private final Remote remote;
    private final Supplier<Access> source;
    private @Nullable Open open;
    private long looked = System.nanoTime();

    public Line(Remote remote, Supplier<Access> source) {
        this.remote = remote;
        this.source = source;
    }

    /** The same server and credentials, over connections of its own. */
    Line another() {
        return new Line(remote, source);
    }

    /** One attempt. Throws {@link ApiException} if no whole reply comes in time. */
    public Answer ask(Connections.Request request, Duration most) {
        try (Call call = new Call(current(), request, most)) {
            return call.readAll(call.send());
        }
    }

    /** Calls that are under way keep the connections that they have. */
    synchronized Open current() {
        if (open != null && System.nanoTime() - looked > LOOK_EVERY) {
            looked = System.nanoTime();
            if (open.access().outdated()) {
                open.watches().forEach(watch -> watch.end(new ApiException(410, "the credentials have changed")));
                var _ = Threads.TIMER.schedule(open.connections()::close, 1, TimeUnit.MINUTES);
                open = null;
            }
        }
        if (open == null) {
            open = connect(source.get());
        }
        return open;
    }

    private Open connect(Access access) {
        access.config().setUserAgent(ApiClient.MANAGER);
        try {
            return new Open(remote.name(), access, Connections.to(access.config()), ConcurrentHashMap.newKeySet());
        } catch (RuntimeException e) {
            throw new ApiException(
                    0,
                    "The settings for the " + remote.name() + " at " + access.server() + " cannot be used: "
                            + Causes.root(e) + ". Check the kubeconfig's server, certificates and key.");
        }
    }

    @Override
    public synchronized void close() {
        if (open != null) {
            open.connections().close();
        }
    }
}

package dev.berth.kit;

import dev.berth.api.ApiResource;
import dev.berth.api.Json;
import dev.berth.api.Meta;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Keeps a {@link Store} equal to a query's objects: it lists, watches, and lists again after any error. A list counts
 * only when it is complete, so an outage leaves the store as it was.
 */
public final class Informer<T> {
    private static final Backoff RETRY = new Backoff(Duration.ofMillis(200), Duration.ofSeconds(4));

    /** Longer than any wait that the loop makes. */
    private static final Duration STUCK_AFTER = Duration.ofMinutes(5);

    /** Between watches that the server ends at once. */
    private static final Duration LEAST_PAUSE = Duration.ofSeconds(1);

    final ApiClient api;
    private final Query query;
    private final Store<T> store;
    private final CountDownLatch tried = new CountDownLatch(1);
    private final CountDownLatch listed = new CountDownLatch(1);
    private final List<Runnable> stateListeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Thread thread;
    private volatile @Nullable ApiException failure;
    private volatile Instant listedAt = Instant.EPOCH;
    private volatile @Nullable WatchStream stream;
    private volatile long listBegan;
    private volatile long lastStep = System.nanoTime();
    private volatile String version = "";
    private final AtomicInteger failures = new AtomicInteger();
    private final AtomicLong readsAsked = new AtomicLong();
    private long readsDone;

    public Informer(ApiClient api, Query query, Store.Trim<T> trim) {
        this.api = api;
        this.query = query;
        this.store = new Store<>(trim);
    }

    public Store<T> store() {
        return store;
    }

    public ApiResource resource() {
        return query.resource();
    }

    /** Runs after the first list, and whenever {@link #failure} changes. */
    public void onStateChange(Runnable listener) {
        stateListeners.add(listener);
    }

    /** Whether a list has ever completed. Before that an empty store means nothing. */
    public boolean synced() {
        return listed.getCount() == 0;
    }

    /** Why the store is not being kept up now. */
    public Optional<ApiException> failure() {
        return Optional.ofNullable(failure);
    }

    /** Since when no event can have been missed; empty while that is not so. */
    public Optional<Instant> currentSince() {
        return synced() && failure == null ? Optional.of(listedAt) : Optional.empty();
    }

    public void awaitSynced() {
        await(listed, Duration.ofNanos(Long.MAX_VALUE));
    }

    /** Waits until the first list has succeeded or failed, at most for the given time. */
    public void awaitFirstTry(Duration most) {
        await(tried, most);
    }

    private static boolean await(CountDownLatch latch, Duration most) {
        try {
            return latch.await(most.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            throw Threads.stopped();
        }
    }

    /** False if the loop has died or hangs. An outage of the server does not count. */
    boolean running() {
        Thread loop = thread;
        return loop == null || (loop.isAlive() && System.nanoTime() - lastStep < STUCK_AFTER.toNanos());
    }

    void start() {
        thread = Threads.start("watch-" + resource().plural(), this::run);
    }

    void stop() {
        Thread loop = thread;
        if (loop != null) {
            loop.interrupt();
        }
    }

    private void run() {
        while (!Thread.currentThread().isInterrupted()) {
            boolean watching = false;
            try {
                list();
                watching = true;
                watch();
            } catch (ApiException e) {
                // A watch's 410 only says that it fell behind, which the next list mends. A list's may recur for ever.
                if (!watching || e.code() != 410) {
                    setFailure(e);
                }
                backOff(e.retryAfter());
            } catch (JacksonException e) {
                setFailure(new ApiException(502, "the reply is not the JSON of a Kubernetes API server"));
                backOff(Duration.ZERO);
            }
        }
    }

    private void backOff(Duration least) {
        tried.countDown();
        lastStep = System.nanoTime();
        Threads.sleep(RETRY.after(failures.incrementAndGet(), least));
    }

    /** Whether its last complete list was asked for after this {@link System#nanoTime}. */
    boolean listedSince(long moment) {
        return synced() && listBegan - moment > 0;
    }

    /** Returns true when the store has all that the server had at the call, or false if that takes over some seconds. */
    boolean catchUp(String namespace) {
        Query asked = metadataIn(namespace);
        Store.Versions items = new Store.Versions();
        long reached = store.reached();
        long listedVersion =
                Store.version(Pages.read(api, asked, page -> page.path("items").forEach(items::add)));
        if (listedVersion < reached) {
            // The server has been restored from a backup.
            return false;
        }
        long deadline = System.nanoTime() + api.transport.patience().lag().toNanos();
        while (!store.shows(asked.namespace(), items, listedVersion)) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            Threads.sleep(Duration.ofMillis(5));
        }
        return true;
    }

    /** Reads the objects that are newer than the watch has shown, in one namespace or, for "", in all. */
    public void readAhead(String namespace) {
        Query asked = metadataIn(namespace);
        if (!asked.namespace().isEmpty()) {
            readAhead(asked);
            return;
        }
        // Those who ask during one read of the whole kind share the next.
        long ticket = readsAsked.incrementAndGet();
        synchronized (readsAsked) {
            if (readsDone < ticket) {
                long served = readsAsked.get();
                readAhead(asked);
                readsDone = served;
            }
        }
    }

    private void readAhead(Query asked) {
        Pages.read(
                api,
                asked,
                page -> page.path("items")
                        .valueStream()
                        .filter(store::isNews)
                        .map(Meta::read)
                        .forEach(meta -> api.get(resource().path(meta.namespace(), meta.name()))
                                .ifPresent(store::record)));
    }

    private Query metadataIn(String namespace) {
        return (resource().namespaced() && query.namespace().isEmpty() ? query.in(namespace) : query).metadata();
    }

    /** For a watch that lags or has died unnoticed. */
    void listAgain() {
        Optional.ofNullable(stream).ifPresent(WatchStream::abandon);
    }

    private void list() {
        long writesBefore = store.listing();
        List<Store.Entry<T>> entries = new ArrayList<>();
        long began = System.nanoTime();
        lastStep = began;
        ObjectNode page = Pages.read(api, query, next -> {
            lastStep = System.nanoTime();
            for (JsonNode item : next.path("items")) {
                // Lists of built-in kinds leave these out of their items.
                entries.add(store.decode(item.asObject()
                        .put("apiVersion", resource().apiVersion())
                        .put("kind", resource().kind())));
            }
        });
        store.listed(entries, Store.version(page), writesBefore);
        version = Json.text(page, "/metadata/resourceVersion");
        listBegan = began;
        listedAt = Instant.now();
        if (!synced()) {
            listed.countDown();
            tried.countDown();
            stateListeners.forEach(Runnable::run);
        }
    }

    /** Each watch goes on where the last ended. A short throttling is only lag, and a list would add to the server's load. */
    private void watch() {
        Duration throttled = Duration.ZERO;
        while (!Thread.currentThread().isInterrupted()) {
            long started = System.nanoTime();
            try {
                watchOnce();
                throttled = Duration.ZERO;
                failures.set(0);
                if (System.nanoTime() - started < LEAST_PAUSE.toNanos()) {
                    Threads.sleep(LEAST_PAUSE);
                }
            } catch (ApiException e) {
                Duration pause = RETRY.after(1, e.retryAfter());
                throttled = throttled.plus(pause);
                if (e.code() != 429
                        || throttled.compareTo(api.transport.patience().lag()) > 0) {
                    throw e;
                }
                Threads.sleep(pause);
            }
        }
    }

    private void watchOnce() {
        long seconds = api.transport.patience().watchSeconds();
        long overdue = System.nanoTime()
                + api.transport.patience().lag().plusSeconds(seconds).toNanos();
        String path = query.watchPath(version, seconds);
        WatchStream next = new WatchStream(api.transport, this::event);
        stream = next;
        next.run(path, query.metadataOnly() ? ApiClient.METADATA : ApiClient.JSON, () -> {
            lastStep = System.nanoTime();
            setFailure(null);
        });
        if (System.nanoTime() - overdue > 0) {
            // The server may have been restored since it ended the watch, and would take the version for one of its
            // own.
            throw new ApiException(410, "the watch's end came late");
        }
    }

    private void event(ObjectNode event) {
        ObjectNode object = event.withObjectProperty("object");
        String type = Json.text(event, "/type");
        if (type.equals("ERROR")) {
            throw new ApiException(object.path("code").asInt(500), Json.text(object, "/message"))
                    .retryAfter(object.at("/details/retryAfterSeconds").asString(""));
        }
        String reached = Json.text(object, "/metadata/resourceVersion");
        if (reached.isEmpty()) {
            // A watch from no version starts at the present, and would miss deletions.
            throw new ApiException(502, "an event has no resourceVersion");
        }
        version = reached;
        failures.set(0);
        if (!type.equals("BOOKMARK")) {
            store.watched(object, type.equals("DELETED"));
        }
    }

    private void setFailure(@Nullable ApiException next) {
        ApiException before = failure;
        failure = next;
        if (!gist(before).equals(gist(next))) {
            stateListeners.forEach(Runnable::run);
        }
    }

    /** Without an answer there is no code to tell a missing file from a wrong certificate. */
    private static String gist(@Nullable ApiException failure) {
        if (failure == null) {
            return "";
        }
        return failure.unanswered() ? failure.getMessage() : String.valueOf(failure.code());
    }

    @Override
    public String toString() {
        return resource().type() + " on the " + api;
    }
}

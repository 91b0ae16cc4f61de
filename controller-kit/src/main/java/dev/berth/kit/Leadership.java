package dev.berth.kit;

import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.Meta;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Elects one of several processes by a Lease, and lets only that one write. Nobody reads another's clock: the leader
 * stops writing 3/5 of a period after it sent its last good renewal, and a standby takes over 4/5 of a period after it
 * saw that renewal, which leaves it the rest to catch up.
 */
public final class Leadership implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Leadership.class);
    private static final String HOLDER = "/spec/holderIdentity";
    private static final String RENEWED = "/spec/renewTime";

    /**
     * Who stands for what.
     *
     * @param identity no two living processes may share it; a process that finds the Lease in its own name leads at once
     * @param hasStandby whether to give up on a Lease that cannot be renewed; otherwise writes wait until it can be
     */
    public record Candidate(String namespace, String lease, String identity, Duration period, boolean hasStandby) {
        Duration fifths(int count) {
            return period.multipliedBy(count).dividedBy(5);
        }
    }

    private final ApiClient api;
    private final ApiClient client;
    private final Watches watches;
    private final Candidate self;
    private final Runnable onLoss;
    private final Informer<ObjectNode> informer;
    private final Semaphore wake = new Semaphore(0);
    private final CompletableFuture<Long> elected = new CompletableFuture<>();
    private final CompletableFuture<Boolean> tried = new CompletableFuture<>();
    private final CompletableFuture<Boolean> stoodBy = new CompletableFuture<>();
    private final AtomicInteger writing = new AtomicInteger();
    private volatile long changedAt;
    private volatile boolean everSeen;
    private volatile long validUntil = System.nanoTime();
    private volatile boolean over;
    private @Nullable ObjectNode held;
    private String said = "";
    private boolean closed;

    /** {@code onLoss} must end the process: what it has in memory may rest on decisions that another has overtaken. */
    public Leadership(ApiClient hub, Watches watches, Candidate self, Runnable onLoss) {
        this.api = hub.urgent(self.fifths(1));
        this.client = hub.behind(this::pass);
        this.watches = watches;
        this.self = self;
        this.onLoss = onLoss;
        informer = new Informer<>(
                client,
                Query.all(Kinds.LEASE).in(self.namespace()).where("metadata.name=" + self.lease()),
                lease -> lease);
        informer.store().onChange((_, _) -> {
            changedAt = System.nanoTime();
            everSeen = true;
            if (!elected.isDone()) {
                wake.release();
            }
        });
    }

    /** The client for all else, which writes only while this process leads. */
    public ApiClient client() {
        return client;
    }

    /** Returns after the first attempt, so that a process that wins it need not catch up on what it lists next. */
    public void start() {
        watches.start(informer);
        informer.awaitFirstTry(self.period());
        Thread.ofPlatform().name("leadership").daemon().start(this::run);
        tried.join();
    }

    /** Blocks until this process leads, and returns the {@link System#nanoTime} at which it began to. */
    long awaitElected() {
        try {
            return elected.get();
        } catch (InterruptedException | ExecutionException e) {
            throw Threads.stopped();
        }
    }

    /** Runs the action once another process has been seen to hold the Lease, at once if that is past. */
    void onStandingBy(Runnable action) {
        var _ = stoodBy.thenRun(action);
    }

    boolean hasStandby() {
        return self.hasStandby();
    }

    public boolean leading() {
        return !over && validUntil - System.nanoTime() > 0;
    }

    private void run() {
        try {
            for (Optional<Duration> pause = step(); pause.isPresent(); pause = step()) {
                tried.complete(true);
                var _ = wake.tryAcquire(pause.get().toNanos(), TimeUnit.NANOSECONDS);
                wake.drainPermits();
            }
        } catch (InterruptedException | RuntimeException e) {
            lose("The election has broken down (" + e + ").");
        }
        tried.complete(true);
        if (!closing()) {
            onLoss.run();
        }
    }

    private synchronized boolean closing() {
        return closed;
    }

    /** Returns the time until the next step, or nothing once this process is out of the election. */
    private synchronized Optional<Duration> step() {
        Duration pause = self.period().multipliedBy(2).dividedBy(15);
        if (over) {
            return Optional.empty();
        }
        try {
            if (held == null) {
                return Optional.of(Collections.min(List.of(pause, stand())));
            }
            renew(held);
        } catch (ApiException e) {
            if (!e.conflict() && !e.unanswered() && e.code() != 401) {
                watches.hindered(
                        "Cannot write the Lease %s/%s: %s. Install or upgrade the berth-hub chart in that namespace."
                                .formatted(self.namespace(), self.lease(), e.getMessage()));
            }
            if (held != null && !leading() && self.hasStandby()) {
                lose("Could not renew the Lease in time (" + e.getMessage() + ").");
            }
            pause = pause.dividedBy(4);
        }
        return over ? Optional.empty() : Optional.of(pause);
    }

    /** Takes the Lease if it is free, and returns how long it may be left alone. */
    private Duration stand() {
        if (informer.currentSince().isEmpty()) {
            return Duration.ofMillis(200);
        }
        ObjectNode lease = informer.store().get(self.namespace(), self.lease()).orElse(null);
        String holder = lease == null ? "" : Json.text(lease, HOLDER);
        // The holder of a Lease that has been deleted does not know it yet.
        boolean free = lease == null ? !everSeen : holder.isEmpty() || holder.equals(self.identity());
        Duration term = lease == null
                ? self.fifths(4)
                : Duration.ofSeconds(lease.at("/spec/leaseDurationSeconds").asLong(0));
        Duration left = term.minusNanos(System.nanoTime() - changedAt);
        if (!free && left.isPositive()) {
            say("Standing by while " + (holder.isEmpty() ? "another engine" : holder) + " leads");
            stoodBy.complete(true);
            watches.hindered("");
            return left;
        }
        try {
            write(lease);
        } catch (ApiException e) {
            // The watch may have died with the leader's node.
            api.get(path()).ifPresent(informer.store()::record);
            throw e;
        }
        say("Leading as " + self.identity());
        elected.complete(System.nanoTime());
        return self.period();
    }

    private void renew(ObjectNode known) {
        try {
            write(known);
        } catch (ApiException e) {
            if (!e.conflict() && !e.notFound()) {
                throw e;
            }
            ObjectNode live = api.get(path()).orElse(null);
            if (live != null && !Json.text(live, HOLDER).equals(self.identity())) {
                lose("Another engine has taken the Lease.");
            } else if (live != null && Json.text(live, RENEWED).compareTo(Json.text(known, RENEWED)) < 0) {
                lose("The hub has lost the Lease's last renewal, as after a restore.");
            } else {
                write(live);
            }
        }
    }

    /** Holds only if the Lease is still as in {@code before}. */
    private void write(@Nullable ObjectNode before) {
        long sent = System.nanoTime();
        String now = Leases.time(Instant.now());
        ObjectNode lease = before == null ? Kinds.LEASE.blank(self.namespace(), self.lease()) : before.deepCopy();
        ObjectNode spec = lease.withObjectProperty("spec");
        if (!Json.text(lease, HOLDER).equals(self.identity())) {
            spec.put("acquireTime", now)
                    .put("leaseTransitions", spec.path("leaseTransitions").asInt(-1) + 1);
        }
        spec.put("holderIdentity", self.identity())
                .put("renewTime", now)
                .put("leaseDurationSeconds", self.fifths(4).plusMillis(999).toSeconds());
        held = before == null ? api.create(Kinds.LEASE, lease) : api.update(Kinds.LEASE, lease);
        validUntil = sent + self.fifths(3).toNanos();
        watches.hindered("");
    }

    private void lose(String why) {
        over = true;
        LOG.error("{} This engine exits, so that it cannot write from an outdated view.", why);
    }

    private void say(String news) {
        if (!news.equals(said)) {
            said = news;
            LOG.info("{}", news);
        }
    }

    private Answer pass(Supplier<Answer> write) {
        long patience = System.nanoTime() + self.fifths(1).toNanos();
        while (!leading() && !over && System.nanoTime() - patience < 0) {
            Threads.sleep(Duration.ofMillis(50));
        }
        writing.incrementAndGet();
        try {
            if (over) {
                throw Threads.stopped();
            }
            if (!leading()) {
                throw new ApiException(0, "This engine's Lease has run out, so it writes nothing until it is renewed.");
            }
            return write.get();
        } finally {
            writing.decrementAndGet();
        }
    }

    /** Frees the Lease once the writes under way have been answered. If they are not, it is left to run out. */
    @Override
    public synchronized void close() {
        boolean wasLeading = leading();
        over = true;
        closed = true;
        long patience = System.nanoTime() + self.fifths(2).toNanos();
        while (wasLeading && writing.get() > 0 && System.nanoTime() - patience < 0) {
            Threads.sleep(Duration.ofMillis(5));
        }
        if (wasLeading && held != null && writing.get() == 0) {
            try {
                api.patch(
                        path(),
                        new Patch(Meta.read(held))
                                .expect(HOLDER, self.identity())
                                .set(HOLDER, ""));
                LOG.info("Handed over the Lease");
            } catch (ApiException e) {
                LOG.warn("Could not hand over the Lease, which will run out: {}", e.getMessage());
            }
        }
        api.close();
    }

    private String path() {
        return Kinds.LEASE.path(self.namespace(), self.lease());
    }
}

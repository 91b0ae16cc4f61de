package dev.berth.sandbox.sim;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import dev.berth.kit.http.Connections;
import io.fabric8.kubernetes.client.Config;
import java.net.URI;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Delayed;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the services call in place of the JDK's clocks, timers, threads, monitors and chance, and of the network. Each
 * method replaces calls of the one with its name; an instance method's receiver comes first.
 */
public final class Hooks {
    private Hooks() {}

    public static long nanoTime() {
        return Loop.running().now();
    }

    public static Instant now() {
        return Loop.running().instant().plus(self().host.skew);
    }

    public static InstantSource system() {
        return Hooks::now;
    }

    public static void exit(int status) {
        self().kill();
    }

    public static long nextLong(ThreadLocalRandom unused, long bound) {
        return Loop.running().random.nextLong(bound);
    }

    public static long nextLong(ThreadLocalRandom unused) {
        return Loop.running().random.nextLong();
    }

    public static void nextBytes(SecureRandom unused, byte[] bytes) {
        Loop.running().random.nextBytes(bytes);
    }

    public static void monitorEnter(Object monitor) {
        self().enter(monitor);
    }

    public static void monitorExit(Object monitor) {
        self().exit(monitor);
    }

    /** A concurrent map would run the function inside one of the JVM's monitors, and the function may wait. */
    public static <K, V> @Nullable V computeIfAbsent(Map<K, V> map, K key, Function<K, V> make) {
        if (!(map instanceof ConcurrentMap)) {
            return map.computeIfAbsent(key, make);
        }
        monitorEnter(map);
        try {
            V known = map.get(key);
            V made = known == null ? make.apply(key) : known;
            return known == null && made != null ? requireNonNullElse(map.putIfAbsent(key, made), made) : made;
        } finally {
            monitorExit(map);
        }
    }

    public static <K, V> @Nullable V get(Cache<K, V> cache, K key, Function<K, V> load) {
        return computeIfAbsent(cache.asMap(), key, load);
    }

    public static Thread.Builder.OfVirtual ofVirtual() {
        return self().threads();
    }

    public static Thread start(Thread.Builder.OfPlatform unused, Runnable task) {
        return ofVirtual().start(task);
    }

    public static ExecutorService newVirtualThreadPerTaskExecutor() {
        return Executors.newThreadPerTaskExecutor(task -> ofVirtual().unstarted(task));
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory unused) {
        return new ScheduledThreadPoolExecutor(0) {
            @Override
            public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
                return new Alarm(task, Duration.ofNanos(unit.toNanos(delay)));
            }
        };
    }

    public static void sleep(Duration time) throws InterruptedException, ExecutionException {
        var _ = within(time.toNanos(), TimeUnit.NANOSECONDS, new CountDownLatch(1)::await);
    }

    public static boolean await(CountDownLatch latch, long most, TimeUnit unit)
            throws InterruptedException, ExecutionException {
        return latch.getCount() == 0 || within(most, unit, latch::await);
    }

    public static boolean tryAcquire(Semaphore permits, long most, TimeUnit unit)
            throws InterruptedException, ExecutionException {
        return within(most, unit, permits::acquire);
    }

    public static Connections to(Config config) {
        return new Wire(
                self(),
                self().host
                        .route(requireNonNull(URI.create(config.getMasterUrl()).getHost())));
    }

    private static Instance self() {
        return Loop.running().current();
    }

    private interface Wait {
        void run() throws InterruptedException, ExecutionException;
    }

    /** Waits without the JDK's timer, and is interrupted when the simulated time is up. */
    private static boolean within(long most, TimeUnit unit, Wait wait) throws InterruptedException, ExecutionException {
        Thread waiter = Thread.currentThread();
        AtomicBoolean late = new AtomicBoolean();
        Loop.Event alarm = Loop.running().after(Duration.ofNanos(unit.toNanos(most)), self(), () -> {
            late.set(!waiter.isInterrupted());
            waiter.interrupt();
        });
        try {
            wait.run();
            return true;
        } catch (InterruptedException e) {
            if (late.get()) {
                return false;
            }
            throw e;
        } finally {
            alarm.cancel();
            if (late.get()) {
                var _ = Thread.interrupted();
            }
        }
    }

    private static final class Alarm extends CompletableFuture<Boolean> implements ScheduledFuture<Boolean> {
        private final Loop.Event event;

        Alarm(Runnable task, Duration delay) {
            event = Loop.running().after(delay, self(), () -> ofVirtual().start(task));
        }

        @Override
        public boolean cancel(boolean interrupt) {
            event.cancel();
            return true;
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(event.at - nanoTime(), TimeUnit.NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
        }
    }
}

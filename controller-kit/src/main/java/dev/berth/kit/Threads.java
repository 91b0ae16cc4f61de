package dev.berth.kit;

import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Blocking work on virtual threads. An interrupt means shutdown and surfaces as {@link CancellationException}. */
public final class Threads {
    private static final int WIDTH = 12;

    static final ScheduledExecutorService TIMER = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("timer").daemon().factory());

    private Threads() {}

    public static Thread start(String name, Runnable task) {
        return Thread.ofVirtual().name(name).start(() -> {
            try {
                task.run();
            } catch (CancellationException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    /** On JDK 25.0.2 a virtual thread's own sleep can last a minute too long, so a platform thread keeps the time. */
    public static void sleep(Duration time) {
        CountDownLatch over = new CountDownLatch(1);
        var _ = TIMER.schedule(over::countDown, time.toNanos(), TimeUnit.NANOSECONDS);
        try {
            over.await();
        } catch (InterruptedException e) {
            throw stopped();
        }
    }

    static CancellationException stopped() {
        Thread.currentThread().interrupt();
        return new CancellationException("shutting down");
    }

    /** Runs the action for every item, several at a time. If any fail, the rest still run and one failure is thrown. */
    public static <T> void forEach(Collection<T> items, Consumer<T> action) {
        forEach(items, WIDTH, action);
    }

    public static <T> void forEach(Collection<T> items, int width, Consumer<T> action) {
        if (items.size() <= 1) {
            items.forEach(action);
            return;
        }
        var left = new LinkedBlockingQueue<>(items);
        AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
        Runnable drain = () -> {
            for (T item = left.poll(); item != null; item = left.poll()) {
                try {
                    action.accept(item);
                } catch (RuntimeException e) {
                    failure.compareAndSet(null, e);
                }
            }
        };
        try (ExecutorService helpers = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 1; i < Math.min(items.size(), width); i++) {
                helpers.execute(drain);
            }
            drain.run();
        }
        RuntimeException first = failure.get();
        if (first != null) {
            throw first;
        }
    }
}

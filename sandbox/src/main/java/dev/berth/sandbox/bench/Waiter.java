package dev.berth.sandbox.bench;

import dev.berth.kit.Store;
import dev.berth.sandbox.machine.SandboxException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Waits, without polling, until watches have shown something. */
final class Waiter {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Semaphore changes = new Semaphore(0);

    <T> Store<T> follow(Store<T> store) {
        store.onChange((_, _) -> changes.release());
        return store;
    }

    void until(String what, BooleanSupplier done) {
        try {
            for (changes.drainPermits(); !done.getAsBoolean(); changes.drainPermits()) {
                if (!changes.tryAcquire(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                    throw new SandboxException("Gave up waiting for " + what + ": nothing has changed for "
                            + PATIENCE.toMinutes() + " minutes.");
                }
            }
        } catch (InterruptedException e) {
            throw SandboxException.interrupted(e);
        }
    }
}

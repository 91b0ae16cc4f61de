package dev.berth.kit;

import static java.util.Objects.requireNonNullElse;

import dev.berth.kit.http.Connections;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One request under a deadline. Closing it hangs up, unless its reply has been read to the end. */
final class Call implements AutoCloseable {
    /** A reply that never ends would otherwise fill the heap. */
    private static final int LONGEST_REPLY_MIB = 64;

    interface Step<T> {
        T take() throws IOException;
    }

    private final Line.Open line;
    private final Connections.Exchange exchange;
    private volatile @Nullable Exception ended;
    private volatile long deadline;
    private @Nullable ScheduledFuture<?> alarm;
    private boolean closed;

    Call(Line.Open line, Connections.Request request, Duration most) {
        this.line = line;
        exchange = line.connections().prepare(request);
        allow(most);
    }

    /** Sets the deadline afresh. */
    synchronized void allow(Duration most) {
        postpone(most);
        disarm();
        if (!closed) {
            alarm = Threads.TIMER.schedule(this::ring, most.toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    /** The same at next to no cost, for a deadline that is not earlier than the last. */
    void postpone(Duration most) {
        deadline = System.nanoTime() + most.toNanos();
    }

    private void ring() {
        long left = deadline - System.nanoTime();
        if (left > 0) {
            allow(Duration.ofNanos(left));
        } else {
            end(new TimeoutException());
        }
    }

    /** Makes the step that is under way, or the next, fail for this reason. */
    void end(Exception why) {
        ended = why;
        exchange.abort();
    }

    Connections.Reply send() {
        return attempt(exchange::send);
    }

    Answer readAll(Connections.Reply reply) {
        byte[] body = attempt(() -> reply.body().readNBytes((LONGEST_REPLY_MIB << 20) + 1));
        if (body.length > LONGEST_REPLY_MIB << 20) {
            throw ApiException.tooLong("the reply", LONGEST_REPLY_MIB);
        }
        release(reply);
        return new Answer(reply.code(), reply.retryAfter(), body);
    }

    /** For a reply that has been read to its end. */
    void release(Connections.Reply reply) {
        var _ = attempt(() -> {
            reply.body().close();
            return true;
        });
    }

    /** Throws {@link ApiException} if the connection breaks or the call has been ended. */
    <T> T attempt(Step<T> step) {
        try {
            return step.take();
        } catch (IOException broken) {
            if (Thread.currentThread().isInterrupted()) {
                throw Threads.stopped();
            }
            Exception cause = requireNonNullElse(ended, broken);
            if (cause instanceof ApiException worded) {
                throw worded;
            }
            if (cause instanceof TimeoutException) {
                // What killed one connection without a word has likely killed the idle ones.
                line.connections().closeIdle();
            }
            throw new ApiException(
                    0, Causes.unreachable(line.name(), line.access().server(), cause));
        }
    }

    private void disarm() {
        if (alarm != null) {
            alarm.cancel(false);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        disarm();
        exchange.abort();
    }
}

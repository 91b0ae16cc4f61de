package dev.berth.sandbox.sim;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.berth.api.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.LinkedBlockingQueue;

/** One streamed reply. Its pieces arrive in order, however late. */
final class Watch {
    private interface Piece {
        InputStream open() throws IOException;
    }

    private static final InputStream END = InputStream.nullInputStream();

    private static final Piece BREAK = () -> {
        throw new IOException("connection reset");
    };

    final Call call;
    private final Instance client;
    private final Route route;
    private final LinkedBlockingQueue<Piece> arrived = new LinkedBlockingQueue<>();
    private long lastArrival;
    private boolean open = true;

    final InputStream body = new InputStream() {
        private InputStream piece = InputStream.nullInputStream();

        @Override
        public int read() {
            throw new UnsupportedOperationException();
        }

        @Override
        public int read(byte[] into, int from, int most) throws IOException {
            try {
                if (piece.available() == 0) {
                    piece = arrived.take().open();
                }
                return piece.read(into, from, most);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
        }
    };

    Watch(Instance client, Route route, Call call) {
        this.client = client;
        this.route = route;
        this.call = call;
    }

    boolean isOpen() {
        return open && !client.dead();
    }

    /** {@code object} is JSON. */
    void event(String type, byte[] object) {
        byte[] line = ("{\"type\":\"" + type + "\",\"object\":" + new String(object, UTF_8) + "}\n").getBytes(UTF_8);
        pass(() -> new ByteArrayInputStream(line));
    }

    void refuse(int code, String message) {
        event("ERROR", Json.bytes(new Refusal(code, message).status()));
        end();
    }

    void end() {
        pass(() -> END);
        cancel();
    }

    void cut() {
        pass(BREAK);
        cancel();
    }

    /** By the client, which reads nothing more. */
    void abort() {
        arrived.clear();
        arrived.add(BREAK);
        cancel();
    }

    /** Nothing more is sent, and the client is not told. */
    void cancel() {
        open = false;
        route.watches.remove(this);
    }

    private void pass(Piece piece) {
        if (isOpen()) {
            Loop loop = route.loop;
            Duration delay = route.has(Route.Fault.LAGGING) ? loop.upTo(Duration.ofSeconds(15)) : route.latency();
            lastArrival = Math.max(lastArrival, loop.now() + delay.toNanos());
            loop.after(Duration.ofNanos(lastArrival - loop.now()), client, () -> arrived.add(piece));
        }
    }
}

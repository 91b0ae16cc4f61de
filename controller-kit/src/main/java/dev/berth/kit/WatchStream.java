package dev.berth.kit;

import dev.berth.kit.http.Connections;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One watch request. It splits bytes into lines before decoding, since a chunk may end inside a character. */
final class WatchStream {
    /** Holds the largest object that etcd stores by default, 1.5 MiB, even if JSON escapes its every byte. */
    private static final int LONGEST_LINE_MIB = 16;

    private final Transport transport;
    private final Consumer<ObjectNode> events;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private volatile @Nullable Call call;

    WatchStream(Transport transport, Consumer<ObjectNode> events) {
        this.transport = transport;
        this.events = events;
    }

    /** Passes on events until the server ends the stream. Throws if it is refused, breaks or falls silent. */
    void run(String path, String accept, Runnable accepted) {
        var _ = transport.onceReady(() -> {
            Line.Open over = transport.line();
            Call next = new Call(
                    over,
                    transport.request("GET", path, accept, null),
                    transport.patience().opening());
            try (next) {
                call = next;
                over.watches().add(next);
                Connections.Reply reply = next.send();
                if (reply.code() != 200) {
                    throw transport.refusal(next.readAll(reply));
                }
                accepted.run();
                follow(next, reply.body());
                next.release(reply);
                return true;
            } finally {
                over.watches().remove(next);
            }
        });
    }

    /** Gives the stream up, as if the server had found it too old. */
    void abandon() {
        Optional.ofNullable(call).ifPresent(open -> open.end(new ApiException(410, "the watch has fallen behind")));
    }

    private void follow(Call open, InputStream body) {
        Duration silence = transport.patience().silence();
        open.allow(silence);
        byte[] chunk = new byte[4096];
        Call.Step<Integer> read = () -> body.read(chunk);
        for (int length = open.attempt(read); length >= 0; length = open.attempt(read)) {
            open.postpone(silence);
            split(chunk, length);
        }
    }

    private void split(byte[] bytes, int length) {
        int start = 0;
        for (int i = 0; i < length; i++) {
            if (bytes[i] == '\n') {
                append(bytes, start, i);
                events.accept(Replies.parse(line.toByteArray()));
                line.reset();
                start = i + 1;
            }
        }
        append(bytes, start, length);
    }

    private void append(byte[] bytes, int from, int to) {
        if (line.size() + to - from > LONGEST_LINE_MIB << 20) {
            throw ApiException.tooLong("an event", LONGEST_LINE_MIB);
        }
        line.write(bytes, from, to - from);
    }
}

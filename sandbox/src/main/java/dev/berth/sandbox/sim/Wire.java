package dev.berth.sandbox.sim;

import dev.berth.api.Json;
import dev.berth.kit.http.Connections;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The services' connections, over a simulated route. */
record Wire(Instance client, Route route) implements Connections {
    @Override
    public Exchange prepare(Request request) {
        Call call = Call.of(request);
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        Watch stream = call.query().containsKey("watch") ? new Watch(client, route, call) : null;
        return new Exchange() {
            @Override
            public Reply send() throws IOException {
                // What has been sent arrives even if its sender dies.
                route.loop.after(route.latency(), () -> arrive(call, stream, reply));
                try {
                    return reply.get();
                } catch (ExecutionException e) {
                    throw new IOException(e.getCause());
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new InterruptedIOException();
                }
            }

            @Override
            public void abort() {
                reply.completeExceptionally(new IOException("aborted"));
                if (stream != null) {
                    stream.abort();
                }
            }
        };
    }

    private void arrive(Call call, @Nullable Watch stream, CompletableFuture<Reply> reply) {
        if (route.server.down() || route.has(Route.Fault.CUT) || route.mishap()) {
            back(() -> reply.completeExceptionally(new ConnectException()));
        } else if (!route.has(Route.Fault.SILENT)) {
            Reply answer = serve(call, stream);
            if (!route.mishap()) {
                back(() -> reply.complete(answer));
            } else if (route.loop.random.nextBoolean()) {
                back(() -> reply.completeExceptionally(new IOException("connection reset")));
            }
        }
    }

    private Reply serve(Call call, @Nullable Watch stream) {
        try {
            if (route.mishap()) {
                throw new Refusal(429, "too many requests");
            }
            if (stream != null) {
                route.watches.add(stream);
                route.server.open(stream);
                return new Reply(200, null, stream.body);
            }
            JsonNode body = route.server.serve(call, client.host.name);
            if (!call.method().equals("GET")
                    && !call.plural().equals("leases")
                    && client.writesLeft > 0
                    && --client.writesLeft == 0) {
                client.kill();
            }
            return whole(200, body);
        } catch (Refusal refusal) {
            return whole(refusal.code, refusal.status());
        }
    }

    private static Reply whole(int code, JsonNode body) {
        return new Reply(code, code == 429 ? "2" : null, new ByteArrayInputStream(Json.bytes(body)));
    }

    private void back(Runnable arrival) {
        route.loop.after(route.latency(), client, () -> client.threads().start(arrival));
    }

    @Override
    public void closeIdle() {}

    @Override
    public void close() {}
}

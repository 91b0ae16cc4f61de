package dev.berth.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.GZIPOutputStream;

/** An API server on loopback that gives scripted answers, and then an empty list or a watch that stays silent. */
final class StandIn implements AutoCloseable {
    interface Answer {
        void give(HttpExchange exchange) throws IOException;
    }

    /** {@code port} is the client's, so it tells connections apart. */
    record Request(String query, int port) {}

    /** Sends nothing, not even headers. */
    static final Answer NONE = _ -> Threads.sleep(Duration.ofMinutes(5));

    /** Closes the connection without a reply. */
    static final Answer HANG_UP = _ -> {};

    static final Answer SILENT = exchange -> {
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().flush();
        NONE.give(exchange);
    };

    static final Answer ENDLESS = exchange -> {
        exchange.sendResponseHeaders(200, 0);
        byte[] blanks = " ".repeat(1 << 16).getBytes(UTF_8);
        while (true) {
            exchange.getResponseBody().write(blanks);
        }
    };

    final Queue<Answer> forLists = new ConcurrentLinkedQueue<>();
    final Queue<Answer> forWatches = new ConcurrentLinkedQueue<>();
    final List<Request> lists = new CopyOnWriteArrayList<>();
    final List<Request> watches = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final HttpServer server;

    StandIn() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                Request request = new Request(
                        String.valueOf(exchange.getRequestURI().getQuery()),
                        exchange.getRemoteAddress().getPort());
                boolean watch = request.query().contains("watch=1");
                Answer next = (watch ? forWatches : forLists).poll();
                (watch ? watches : lists).add(request);
                (next != null ? next : watch ? SILENT : page("")).give(exchange);
            }
        });
        server.start();
    }

    static Answer ok(String body) {
        return reply(200, body);
    }

    static Answer reply(int code, String body) {
        return exchange -> {
            exchange.sendResponseHeaders(code, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        };
    }

    static Answer gzipped(String body) {
        return exchange -> {
            exchange.getResponseHeaders().set("Content-Encoding", "gzip");
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream out = new GZIPOutputStream(exchange.getResponseBody())) {
                out.write(body.getBytes(UTF_8));
            }
        };
    }

    static Answer retryAfter(int code, String seconds) {
        return exchange -> {
            exchange.getResponseHeaders().set("Retry-After", seconds);
            reply(code, "{\"message\":\"later\"}").give(exchange);
        };
    }

    static Answer page(String next, String... names) {
        return ok("{\"metadata\":{\"resourceVersion\":\"7\",\"continue\":\"%s\"},\"items\":%s}"
                .formatted(
                        next,
                        List.of(names).stream()
                                .map("{\"metadata\":{\"name\":\"%s\",\"resourceVersion\":\"7\"}}"::formatted)
                                .toList()));
    }

    ApiClient client(Patience patience) {
        Config config = Config.empty();
        config.setMasterUrl("http://127.0.0.1:" + server.getAddress().getPort());
        return new ApiClient(new Transport(Remote.HUB, () -> new Access(config, Map.of()), patience));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}

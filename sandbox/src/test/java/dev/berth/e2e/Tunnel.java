package dev.berth.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.berth.sandbox.machine.Loopback;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

/** An HTTP proxy on loopback that asks for the login "ada:secret", and leads to one local port whatever it is asked for. */
final class Tunnel implements AutoCloseable {
    private static final String LOGIN =
            "Proxy-Authorization: Basic " + Base64.getEncoder().encodeToString("ada:secret".getBytes(UTF_8));

    /** The first line of each request that it let through. */
    final List<String> opened = new CopyOnWriteArrayList<>();

    private final InetAddress address = InetAddress.ofLiteral(Loopback.ADDRESS);
    private final ServerSocket listener = new ServerSocket(0, 16, address);

    Tunnel(int to) throws IOException {
        start(() -> {
            while (true) {
                Socket client = listener.accept();
                start(() -> serve(client, to));
            }
        });
    }

    String url(String login) {
        return "http://%s@%s:%d".formatted(login, Loopback.ADDRESS, listener.getLocalPort());
    }

    private boolean serve(Socket client, int to) throws IOException {
        try (client) {
            List<String> head = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .toList();
            boolean known = head.contains(LOGIN);
            client.getOutputStream()
                    .write((known
                                    ? "HTTP/1.1 200 OK\r\n\r\n"
                                    : "HTTP/1.1 407 Who\r\nProxy-Authenticate: Basic realm=\"test\"\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")
                            .getBytes(UTF_8));
            if (known) {
                opened.add(head.getFirst());
                try (Socket server = new Socket(address, to)) {
                    start(() -> server.getInputStream().transferTo(client.getOutputStream()));
                    client.getInputStream().transferTo(server.getOutputStream());
                }
            }
            return known;
        }
    }

    /** It ends when either side closes. */
    private static void start(Callable<?> task) {
        Thread.startVirtualThread(new FutureTask<>(task));
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}

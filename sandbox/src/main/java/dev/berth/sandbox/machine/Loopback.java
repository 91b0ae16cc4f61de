package dev.berth.sandbox.machine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Ports and probes on the only address that a sandbox uses. */
public final class Loopback {
    public static final String ADDRESS = "127.0.0.1";

    // Below the range that Linux gives to outgoing connections, so that a stopped part finds its port free again.
    private static final int LOWEST_PORT = 10_000;
    private static final int HIGHEST_PORT = 30_000;

    private Loopback() {}

    /** The first of {@code count} free ports in a row. */
    public static int freePorts(int count) {
        return ThreadLocalRandom.current()
                .ints(100, LOWEST_PORT, HIGHEST_PORT - count)
                .filter(first -> IntStream.range(first, first + count).allMatch(Loopback::isFree))
                .findFirst()
                .orElseThrow(() -> new SandboxException(
                        "Found no %d free ports in a row on %s. Stop other sandboxes.".formatted(count, ADDRESS)));
    }

    public static URI http(int port, String path) {
        return URI.create("http://" + ADDRESS + ":" + port + path);
    }

    public static boolean answersOk(URI probe) {
        try {
            var connection = (HttpURLConnection) probe.toURL().openConnection(Proxy.NO_PROXY);
            connection.setConnectTimeout(5_000);
            connection.setReadTimeout(5_000);
            try {
                return connection.getResponseCode() == HttpURLConnection.HTTP_OK;
            } finally {
                connection.disconnect();
            }
        } catch (IOException _) {
            return false;
        }
    }

    public static String text(URI page) {
        try (InputStream in = page.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new SandboxException("Cannot read " + page + " (" + e + "). Look at its server's log.", e);
        }
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.ofLiteral(ADDRESS), port));
            return true;
        } catch (IOException _) {
            return false;
        }
    }
}

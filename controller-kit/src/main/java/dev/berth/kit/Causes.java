package dev.berth.kit;

import dev.berth.api.Texts;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Words why a call got no answer. */
public final class Causes {
    private static final int LONGEST = 300;

    private Causes() {}

    /** The cause, then the fix. */
    public static String unreachable(String name, String server, Throwable failure) {
        String start = "Cannot reach the " + name + " at " + server + ": ";
        // The JDK reports a hang-up during the handshake, as by a balancer with no server behind it, as a TLS error.
        return has(failure, SSLException.class) && !root(failure).startsWith("Remote host ")
                ? start + "TLS failed (" + root(failure) + "). Check the kubeconfig's server and certificates."
                : start + cause(failure) + ". Check that it is running, and that the kubeconfig and context are the "
                        + name + "'s.";
    }

    private static String cause(Throwable failure) {
        if (has(failure, UnknownHostException.class)) {
            return "its name does not resolve";
        }
        if (has(failure, SocketTimeoutException.class) || has(failure, TimeoutException.class)) {
            return "it did not answer in time";
        }
        return has(failure, ConnectException.class) ? "no connection could be made" : root(failure);
    }

    /** The first line of the innermost message. */
    public static String root(Throwable failure) {
        Throwable root = chain(failure).toList().getLast();
        String message =
                Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
        return Texts.clip(message.lines().findFirst().orElse(""), LONGEST);
    }

    private static boolean has(Throwable failure, Class<? extends Throwable> type) {
        return chain(failure).anyMatch(type::isInstance);
    }

    private static Stream<Throwable> chain(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? Stream.of(failure) : Stream.concat(Stream.of(failure), chain(cause));
    }
}

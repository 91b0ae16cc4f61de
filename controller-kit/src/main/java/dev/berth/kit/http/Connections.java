package dev.berth.kit.http;

import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** HTTP/1.1 to one server, with its credentials. The caller's thread does all the work, and nothing here keeps time. */
public interface Connections extends AutoCloseable {
    record Body(String contentType, String text) {}

    /** {@code user} is whom to impersonate, or "". */
    record Request(
            String method,
            String path,
            String accept,
            String user,
            @Nullable Body body) {}

    /** Closing a body that has been read to its end frees the connection for the next request. */
    record Reply(int code, @Nullable String retryAfter, InputStream body) {}

    interface Exchange {
        /** Returns once the headers have come. */
        Reply send() throws IOException;

        /** Makes {@link #send} or the reading of its body fail, from any thread. It does nothing after their end. */
        void abort();
    }

    static Connections to(Config config) {
        return new Pool(config);
    }

    /** Sends nothing yet. */
    Exchange prepare(Request request);

    void closeIdle();

    @Override
    void close();
}

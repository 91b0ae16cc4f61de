package dev.berth.kit.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.http.HttpClient.ProxyType;
import io.fabric8.kubernetes.client.utils.HttpClientUtils;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.net.URI;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.apache.hc.client5.http.auth.AuthScope;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.auth.CredentialsProviderBuilder;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManager;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.ssl.HostnameVerificationPolicy;
import org.apache.hc.client5.http.ssl.NoopHostnameVerifier;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.net.URIAuthority;
import org.apache.hc.core5.reactor.ssl.SSLBufferMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;

/** Apache's blocking client. A call takes it half the CPU that the JDK's asynchronous one needs. */
final class Pool implements Connections {
    /** An API server closes a connection that has been idle for 90 s. */
    private static final TimeValue KEEP_ALIVE = TimeValue.ofSeconds(80);

    /** The check costs a millisecond. */
    private static final TimeValue CHECK_AFTER = TimeValue.ofSeconds(2);

    private final Config config;
    private final String server;
    private final HttpHost host;
    private final PoolingHttpClientConnectionManager connections;
    private final CloseableHttpClient client;

    Pool(Config config) {
        this.config = config;
        server = config.getMasterUrl().replaceFirst("/+$", "");
        host = HttpHost.create(URI.create(server));
        Settings settings = Settings.of(config);
        InetSocketAddress proxy = settings.getProxyAddress();
        boolean socks = settings.getProxyType() == ProxyType.SOCKS4 || settings.getProxyType() == ProxyType.SOCKS5;
        connections = PoolingHttpClientConnectionManagerBuilder.create()
                .setTlsSocketStrategy(new DefaultClientTlsStrategy(
                        settings.getSslContext(),
                        null,
                        ciphers(settings.getSslContext()),
                        SSLBufferMode.STATIC,
                        config.isDisableHostnameVerification()
                                ? HostnameVerificationPolicy.CLIENT
                                : HostnameVerificationPolicy.BUILTIN,
                        NoopHostnameVerifier.INSTANCE))
                .setDefaultSocketConfig(SocketConfig.custom()
                        .setSoTimeout(Timeout.DISABLED)
                        .setSocksProxyAddress(socks ? proxy : null)
                        .build())
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(Timeout.ofMilliseconds(config.getConnectionTimeout()))
                        .setValidateAfterInactivity(CHECK_AFTER)
                        .build())
                // Each watch has a connection, and calls are bounded elsewhere.
                .setMaxConnTotal(Integer.MAX_VALUE)
                .setMaxConnPerRoute(Integer.MAX_VALUE)
                .build();
        HttpClientBuilder builder = HttpClients.custom()
                .setConnectionManager(connections)
                .setUserAgent(config.getUserAgent())
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setConnectionKeepAlive(KEEP_ALIVE)
                        .setProtocolUpgradeEnabled(false)
                        .build())
                .disableAutomaticRetries()
                .disableRedirectHandling()
                .disableCookieManagement()
                .disableAuthCaching()
                .disableConnectionState();
        if (proxy != null && !socks) {
            HttpHost via = new HttpHost(proxy.getHostString(), proxy.getPort());
            builder.setProxy(via);
            String[] login = HttpClientUtils.decodeBasicCredentials(settings.getProxyAuthorization());
            if (login != null) {
                builder.setDefaultCredentialsProvider(CredentialsProviderBuilder.create()
                        .add(new AuthScope(via), login[0], login[1].toCharArray())
                        .build());
            }
        }
        client = builder.build();
    }

    /** Under the services' compiler, which uses no processor's AES instructions, ChaCha20 is four times as fast. */
    private static String[] ciphers(SSLContext context) {
        return Stream.of(context.getDefaultSSLParameters().getCipherSuites())
                .sorted(Comparator.comparing(suite -> !suite.contains("CHACHA20")))
                .toArray(String[]::new);
    }

    @Override
    public Exchange prepare(Request request) {
        HttpUriRequestBase message = message(request);
        return new Exchange() {
            @Override
            public Reply send() throws IOException {
                try {
                    return execute(message);
                } catch (NoHttpResponseException | SocketException e) {
                    if (message.isCancelled() || e instanceof ConnectException) {
                        throw e;
                    }
                    // The server may have closed the connection while it was idle, and then the others too.
                    closeIdle();
                    if (request.body() != null) {
                        throw e;
                    }
                    return execute(message);
                }
            }

            @Override
            public void abort() {
                message.cancel();
            }
        };
    }

    private HttpUriRequestBase message(Request request) {
        var message = new HttpUriRequestBase(request.method(), URI.create(server + request.path()));
        message.addHeader("Accept", request.accept());
        authorization().ifPresent(value -> message.addHeader("Authorization", value));
        String user = request.user().isEmpty() ? config.getImpersonateUsername() : request.user();
        if (user != null) {
            message.addHeader("Impersonate-User", user);
        }
        if (user != null && request.user().isEmpty()) {
            Stream.of(config.getImpersonateGroups()).forEach(group -> message.addHeader("Impersonate-Group", group));
        }
        if (config.getTlsServerName() != null) {
            // The client takes the name for TLS from the request's authority.
            message.addHeader("Host", host.toHostString());
            message.setAuthority(new URIAuthority(config.getTlsServerName(), host.getPort()));
        }
        Body body = request.body();
        if (body != null) {
            message.addHeader("Content-Type", body.contentType());
            message.setEntity(new ByteArrayEntity(body.text().getBytes(UTF_8), null));
        }
        return message;
    }

    private Optional<String> authorization() {
        if (config.getOauthTokenProvider() != null) {
            return Optional.of("Bearer " + config.getOauthTokenProvider().getToken());
        }
        if (config.getUsername() != null && config.getPassword() != null) {
            return Optional.of(HttpClientUtils.basicCredentials(config.getUsername(), config.getPassword()));
        }
        return Optional.ofNullable(config.getOauthToken()).map(token -> "Bearer " + token);
    }

    private Reply execute(HttpUriRequestBase message) throws IOException {
        try {
            ClassicHttpResponse response = client.executeOpen(host, message, null);
            Header retryAfter = response.getFirstHeader("Retry-After");
            HttpEntity entity = response.getEntity();
            return new Reply(
                    response.getCode(),
                    retryAfter == null ? null : retryAfter.getValue(),
                    entity == null ? InputStream.nullInputStream() : entity.getContent());
        } catch (IllegalStateException e) {
            // As when the request is aborted, or the pool closed, between two steps.
            throw new IOException(e);
        }
    }

    @Override
    public void closeIdle() {
        connections.closeIdle(TimeValue.ZERO_MILLISECONDS);
    }

    @Override
    public void close() {
        client.close(CloseMode.IMMEDIATE);
    }
}

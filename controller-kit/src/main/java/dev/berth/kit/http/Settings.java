package dev.berth.kit.http;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.StandardHttpClientBuilder;
import io.fabric8.kubernetes.client.utils.HttpClientUtils;

/** The TLS context and the proxy that fabric8 works out from a configuration. It hands them only to a client's builder. */
final class Settings extends StandardHttpClientBuilder<HttpClient, HttpClient.Factory, Settings> {
    private static final HttpClient.Factory FACTORY = Settings::new;

    private Settings() {
        super(FACTORY);
    }

    static Settings of(Config config) {
        Settings settings = new Settings();
        HttpClientUtils.applyCommonConfiguration(config, settings, FACTORY);
        return settings;
    }

    @Override
    protected Settings newInstance(HttpClient.Factory factory) {
        return new Settings();
    }

    @Override
    public HttpClient build() {
        throw new UnsupportedOperationException();
    }
}

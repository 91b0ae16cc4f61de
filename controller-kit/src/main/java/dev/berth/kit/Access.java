package dev.berth.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.berth.api.Hashes;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.internal.CertUtils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** How to reach one API server, and the files that said so as they then were. */
public final class Access {
    private final Config config;
    private final Map<Path, String> stamps;

    /** Each of {@code stamps} was taken before its file was read. The certificates are read later. */
    Access(Config config, Map<Path, String> stamps) {
        this.config = config;
        this.stamps = new HashMap<>(stamps);
        Stream.of(config.getCaCertFile(), config.getClientCertFile(), config.getClientKeyFile())
                .filter(Objects::nonNull)
                .map(Path::of)
                .forEach(file -> this.stamps.put(file, stamp(file)));
    }

    /** To the cluster that this process runs in. A new token for the pod ends no watch. */
    static Access inCluster() {
        Config config = Config.autoConfigure(null);
        config.setOauthTokenProvider(
                new PodToken(() -> Config.autoConfigure(null).getAutoOAuthToken(), InstantSource.system()));
        return new Access(config, Map.of());
    }

    /** Judged by its text: no name is looked up. */
    public static boolean isLoopback(String url) {
        return url.matches("(https?://)?(localhost|127[.0-9]+|0\\.0\\.0\\.0|\\[::1])([:/].*)?");
    }

    public Config config() {
        return config;
    }

    public String server() {
        return config.getMasterUrl().replaceFirst("/+$", "");
    }

    /** The certificates by which the server is trusted, in PEM; "" if they are the system's, or cannot be read. */
    public String authority() {
        if (config.getCaCertData() == null && config.getCaCertFile() == null) {
            return "";
        }
        try (InputStream pem = CertUtils.getInputStreamFromDataOrFile(config.getCaCertData(), config.getCaCertFile())) {
            // The file may hold a key as well.
            return String.join("", Pem.certificates(new String(pem.readAllBytes(), UTF_8)));
        } catch (IOException e) {
            return "";
        }
    }

    /** The bearer token, if it is one that says when it ends. */
    public Optional<Token> token() {
        return Stream.of(config.getOauthToken(), config.getAutoOAuthToken())
                .filter(Objects::nonNull)
                .findFirst()
                .flatMap(Token::parse);
    }

    boolean outdated() {
        return stamps.entrySet().stream().anyMatch(file -> !stamp(file.getKey()).equals(file.getValue()));
    }

    /** By content: a kubelet rewrites every file of a volume whenever one changes, as the pod's token does each hour. */
    static String stamp(Path file) {
        try {
            return Files.isRegularFile(file) ? Hashes.of(Files.readAllBytes(file)) : "";
        } catch (IOException _) {
            return "";
        }
    }
}

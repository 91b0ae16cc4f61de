package dev.berth.sandbox.sim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.berth.api.Json;
import dev.berth.kit.http.Connections;
import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A request to an API server, taken apart. {@code plural} is "" for a path that names no resource. */
record Call(
        String method,
        String path,
        String plural,
        String namespace,
        String name,
        boolean status,
        Map<String, String> query,
        String contentType,
        JsonNode body) {
    private static final Pattern RESOURCE =
            Pattern.compile("(?:/api/v1|/apis/[^/]+/[^/]+)(?:/namespaces/([^/]+))?/([^/]+)(?:/([^/]+))?(/status)?");
    private static final Pattern TERM = Pattern.compile("(!?)([^!=]+)(?:(!?)=+(.*))?");

    static Call of(Connections.Request request) {
        URI uri = URI.create(request.path());
        Connections.Body body = requireNonNullElse(request.body(), new Connections.Body("", ""));
        Map<String, String> query = new HashMap<>();
        for (String pair : requireNonNullElse(uri.getRawQuery(), "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            query.put(parts[0], parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8));
        }
        String path = requireNonNull(uri.getPath());
        Matcher parts = RESOURCE.matcher(path);
        boolean resource = parts.matches();
        IntFunction<String> part = group -> resource ? requireNonNullElse(parts.group(group), "") : "";
        return new Call(
                request.method(),
                path,
                part.apply(2),
                part.apply(1),
                part.apply(3),
                !part.apply(4).isEmpty(),
                query,
                body.contentType(),
                Json.MAPPER.readTree(body.text()));
    }

    /** Whether a list or watch asks for this object of its kind. */
    boolean selects(@Nullable JsonNode object) {
        return object != null
                && (namespace.isEmpty() || namespace.equals(Json.text(object, "/metadata/namespace")))
                && meets("labelSelector", key -> object.at("/metadata/labels").path(key))
                && meets("fieldSelector", key -> object.at("/" + key.replace('.', '/')));
    }

    private boolean meets(String selector, Function<String, JsonNode> lookUp) {
        return Stream.of(query.getOrDefault(selector, "").split(",", -1))
                .map(TERM::matcher)
                .filter(Matcher::matches)
                .allMatch(term -> {
                    JsonNode value = lookUp.apply(requireNonNull(term.group(2)));
                    return term.group(4) == null
                            ? value.isMissingNode() == "!".equals(term.group(1))
                            : value.asString("").equals(term.group(4)) != "!".equals(term.group(3));
                });
    }
}

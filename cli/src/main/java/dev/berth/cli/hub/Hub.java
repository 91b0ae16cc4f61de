package dev.berth.cli.hub;

import dev.berth.api.ApiResource;
import dev.berth.api.Json;
import dev.berth.api.Meta;
import dev.berth.api.ObjectRef;
import dev.berth.kit.Access;
import dev.berth.kit.Answer;
import dev.berth.kit.ApiClient;
import dev.berth.kit.ApiException;
import dev.berth.kit.ApplyPatch;
import dev.berth.kit.Line;
import dev.berth.kit.Pages;
import dev.berth.kit.Query;
import dev.berth.kit.Remote;
import dev.berth.kit.Replies;
import dev.berth.kit.http.Connections;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/** Reads and writes objects on the hub, or on a member that joins it, as raw JSON, with one attempt each. */
public final class Hub implements AutoCloseable {
    public static final Duration USUAL_TIMEOUT = Duration.ofSeconds(20);

    static final String JSON = "application/json";
    static final String MERGE = "application/merge-patch+json";

    private static final int CONNECT_MILLIS = 5000;

    /** The codes by which an API server finds fault with an object. */
    private static final Set<Integer> REJECTIONS = Set.of(400, 404, 409, 413, 422);

    private final Remote remote;
    private final Access access;
    private final String server;
    private final Line line;
    private final Duration timeout;
    private final Activity activity;
    private @Nullable Mirror mirror;

    public Hub(Remote remote, Access access) {
        this(remote, access, USUAL_TIMEOUT, Activity.UNSEEN);
    }

    /** {@code timeout} holds for each request. */
    public Hub(Remote remote, Access access, Duration timeout, Activity activity) {
        this.timeout = timeout;
        this.activity = activity;
        this.remote = remote;
        this.access = access;
        server = access.server();
        access.config().setConnectionTimeout(CONNECT_MILLIS);
        line = new Line(remote, () -> access);
    }

    public static <T> T decode(ObjectNode object, Class<T> type) {
        try {
            return Json.read(object, type);
        } catch (JacksonException _) {
            throw new HubException(unreadable(object));
        }
    }

    public static String unreadable(ObjectNode object) {
        return ObjectRef.of(object)
                + " has values that this berth does not know. Use the hub's version of berth, or kubectl.";
    }

    Access access() {
        return access;
    }

    /** The namespace of the kubeconfig's context. */
    String defaultNamespace() {
        return Objects.requireNonNullElse(access.config().getNamespace(), "default");
    }

    /** "" means all namespaces. */
    List<ObjectNode> list(ApiResource kind, String namespace) {
        return list(kind, namespace, "");
    }

    List<ObjectNode> list(ApiResource kind, String namespace, String labels) {
        return list(Query.all(kind).in(namespace).labelled(labels), object -> object);
    }

    List<Meta> metadata(ApiResource kind, String namespace) {
        return list(Query.all(kind).in(namespace).metadata(), Meta::read);
    }

    /** {@code keep} gets each page's objects while the hub makes the next page. */
    <T> List<T> list(Query query, Function<ObjectNode, T> keep) {
        if (mirror != null) {
            return mirror.objects(query).stream().map(keep).toList();
        }
        ApiResource kind = query.resource();
        List<T> objects = new ArrayList<>();
        return activity.during(() -> "Listing " + kind.plural() + ": " + objects.size() + " so far", () -> {
            try {
                Pages.read(
                        (path, accept) -> page(kind, path, accept),
                        query,
                        page -> page.path("items").forEach(item -> objects.add(keep.apply(tidy(item.asObject())))));
            } catch (JacksonException _) {
                throw stranger();
            } catch (ApiException e) {
                throw new HubException("Cannot list " + kind.plural() + " at " + server + ": " + e.getMessage()
                        + ". Check the kubeconfig's server, and any proxy before it.");
            }
            return List.copyOf(objects);
        });
    }

    private byte[] page(ApiResource kind, String path, String accept) {
        Answer response = send(new Connections.Request("GET", path, accept, "", null));
        if (response.code() == 404) {
            throw notServed(kind);
        }
        return accepted(response);
    }

    private HubException stranger() {
        return new HubException(server + " does not answer as a Kubernetes API server. Check the kubeconfig's server.");
    }

    private HubException notServed(ApiResource kind) {
        return new HubException("The cluster at " + server + " does not serve " + kind.kind()
                + "s. Install the berth-hub chart there, or choose the hub with --context.");
    }

    Optional<ObjectNode> get(ApiResource kind, String namespace, String name) {
        return mirror == null
                ? fetch(kind.path(namespace, name)).map(Hub::tidy)
                : mirror.objects(Query.all(kind).in(namespace).where("metadata.name=" + name)).stream()
                        .findFirst();
    }

    /** From now on, whatever is listed or got is watched through {@code api}, and read from memory. */
    public Mirror mirror(ApiClient api) {
        mirror = new Mirror(api, timeout, activity, (kind, failure) -> switch (failure.code()) {
            case 0 -> new HubException(failure.getMessage());
            case 404 -> notServed(kind);
            default -> Failures.refused(remote, server, failure.code(), failure.getMessage());
        });
        return mirror;
    }

    static ObjectNode tidy(ObjectNode object) {
        object.withObjectProperty("metadata").remove("managedFields");
        return object;
    }

    /** With its managed fields. */
    Optional<ObjectNode> fetch(String path) {
        Answer response = send("GET", path, null);
        return response.code() == 404 ? Optional.empty() : Optional.of(answer(response));
    }

    ObjectNode write(String method, String path, String contentType, ObjectNode object) {
        String body = contentType.equals(ApplyPatch.TYPE) ? ApplyPatch.of(object) : object.toString();
        Answer response = send(method, path, new Connections.Body(contentType, body));
        if (REJECTIONS.contains(response.code())) {
            throw new HubException.Rejected(parse(response.body())
                    .map(status -> Json.text(status, "/message"))
                    .orElse("HTTP " + response.code()));
        }
        return answer(response);
    }

    boolean serves(ApiResource kind) {
        return new Discovery(this).find(ObjectRef.of(kind.blank("", ""))).isPresent();
    }

    void create(ApiResource kind, ObjectNode object) {
        if (!serves(kind)) {
            throw new HubException("The hub does not serve " + kind.kind() + "s. Upgrade its berth-hub chart.");
        }
        write("POST", kind.path(ObjectRef.of(object).namespace()), JSON, object);
    }

    void merge(ApiResource kind, String namespace, String name, ObjectNode patch) {
        write("PATCH", kind.path(namespace, name), MERGE, patch);
    }

    /** It is no error if the object is gone. */
    void delete(String path) {
        Answer response = send("DELETE", path, new Connections.Body(JSON, "{}"));
        if (response.code() != 404) {
            answer(response);
        }
    }

    private ObjectNode answer(Answer response) {
        return parse(accepted(response)).filter(object -> object.has("kind")).orElseThrow(this::stranger);
    }

    private byte[] accepted(Answer response) {
        if (!response.successful()) {
            throw Failures.refused(
                    remote,
                    server,
                    response.code(),
                    parse(response.body())
                            .map(status -> Json.text(status, "/message"))
                            .orElse(""));
        }
        return response.body();
    }

    private Answer send(String method, String path, Connections.@Nullable Body body) {
        return send(new Connections.Request(method, path, JSON, "", body));
    }

    private Answer send(Connections.Request request) {
        try {
            return activity.during(() -> "Waiting for the " + remote.name(), () -> line.ask(request, timeout));
        } catch (ApiException e) {
            throw e.unanswered() ? new HubException(e.getMessage()) : e;
        }
    }

    static Optional<ObjectNode> parse(byte @Nullable [] body) {
        try {
            return Optional.ofNullable(body).map(Replies::parse);
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        line.close();
    }
}

package dev.berth.kit;

import dev.berth.api.ApiResource;
import dev.berth.api.Json;
import dev.berth.api.Meta;
import dev.berth.kit.http.Connections;
import java.io.File;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The Kubernetes verbs over plain JSON. Every call blocks, and throws {@link ApiException} if it fails. */
public final class ApiClient implements AutoCloseable {
    /** The field manager of all that Berth writes. */
    public static final String MANAGER = "berth";

    static final String JSON = "application/json";
    static final String METADATA = JSON + ";as=PartialObjectMetadata;g=meta.k8s.io;v=v1";
    static final String METADATA_LIST = JSON + ";as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

    private static final String DRY_RUN = "dryRun=All";

    final Transport transport;

    ApiClient(Transport transport) {
        this.transport = transport;
    }

    /** Reads nothing yet. {@code access} is asked again whenever one of its files has changed. */
    public static ApiClient connect(Remote remote, Supplier<Access> access) {
        return new ApiClient(new Transport(remote, access, Patience.USUAL));
    }

    /** Without a kubeconfig, to the cluster that we run in. A file that is not there yet fails each call until it is. */
    public static ApiClient connect(Remote remote, @Nullable String kubeconfig) {
        if (kubeconfig != null && !kubeconfig.isEmpty()) {
            return connect(remote, () -> Kubeconfig.load(remote, kubeconfig, "", System.getenv()));
        }
        if (System.getenv("KUBERNETES_SERVICE_HOST") == null) {
            throw new SettingException(
                    "There is no kubeconfig for the " + remote.name() + ", and this process is not in a pod.",
                    "Set " + remote.fileFlag() + " to the path of one.");
        }
        return connect(remote, Access::inCluster);
    }

    /** To the cluster that messages will call {@code name}. */
    public static ApiClient connect(String name, File kubeconfig) {
        return connect(Remote.named(name), kubeconfig.toString());
    }

    /** A client that impersonates {@code user} over this one's connections. Closing either closes both. */
    public ApiClient as(String user) {
        return new ApiClient(transport.as(user));
    }

    /** A client whose writes pass the gate, over this one's connections. Closing either closes both. */
    ApiClient behind(WriteGate gate) {
        return new ApiClient(transport.behind(gate));
    }

    /** A client for a few calls that must not queue behind this one's, and that give up sooner. */
    ApiClient urgent(Duration timeout) {
        return new ApiClient(transport.urgent(timeout));
    }

    public Optional<ObjectNode> get(String path) {
        return find(path, JSON);
    }

    public Optional<Meta> metadata(String path) {
        return find(path, METADATA).map(Meta::read);
    }

    /** An object that must exist. */
    public ObjectNode read(String path) {
        return read(path, JSON);
    }

    /** The same for one whose name follows from its content, so that the server's cache will do if it has it yet. */
    public ObjectNode readImmutable(String path) {
        return get(path + "?resourceVersion=0").orElseGet(() -> read(path));
    }

    /** A document that must exist, in the given media type. */
    public ObjectNode read(String path, String accept) {
        return Replies.parse(transport.send("GET", path, accept, null));
    }

    private Optional<ObjectNode> find(String path, String accept) {
        try {
            return Optional.of(read(path, accept));
        } catch (ApiException e) {
            if (e.notFound()) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** How the server is reached now. */
    public Access access() {
        return transport.access();
    }

    /** Returns if the server says that it is ready. */
    public void checkReady() {
        transport.send("GET", "/readyz", "*/*", null);
    }

    /** For a denial that came as a plain answer. Throws as for an outage if the server is not ready, and so denies everyone. */
    public void requireReady(String denial) {
        transport.requireReady(denial);
    }

    public ObjectNode create(ApiResource resource, Object value) {
        ObjectNode object = typed(resource, value);
        return write("POST", resource.path(Json.text(object, "/metadata/namespace")), JSON, object);
    }

    /** Asks a subresource, such as a ServiceAccount's token. */
    public ObjectNode post(String path, ObjectNode request) {
        return write("POST", path, JSON, request);
    }

    /** Replaces the object, if it still has the resourceVersion that {@code value} carries. */
    public ObjectNode update(ApiResource resource, Object value) {
        ObjectNode object = typed(resource, value);
        Meta meta = Meta.read(object);
        return write("PUT", resource.path(meta.namespace(), meta.name()), JSON, object);
    }

    /** Replaces the object's status, if it still has the resourceVersion that {@code meta} carries. */
    public ObjectNode updateStatus(ApiResource resource, Meta meta, Object status) {
        ObjectNode object = resource.blank(meta.namespace(), meta.name()).set("status", Json.tree(status));
        object.withObjectProperty("metadata").put("resourceVersion", meta.resourceVersion());
        return write("PUT", resource.path(meta.namespace(), meta.name()) + "/status", JSON, object);
    }

    /** Server-side apply, which refuses an unknown field by itself. Field validation would only parse the body twice. */
    public ObjectNode apply(String path, ObjectNode manifest, boolean force) {
        return apply(path, manifest, force, "");
    }

    /** What a forced apply would store. Nothing is stored. */
    public ObjectNode rehearse(String path, ObjectNode manifest) {
        return apply(path, manifest, true, "&" + DRY_RUN);
    }

    /** What a patch would store. Nothing is stored. */
    public ObjectNode rehearse(String path, Patch patch) {
        return patch(path + "?" + DRY_RUN, patch);
    }

    private ObjectNode apply(String path, ObjectNode manifest, boolean force, String more) {
        String query = "?fieldManager=" + MANAGER + "&fieldValidation=Ignore&force=" + force + more;
        return write("PATCH", path + query, new Connections.Body(ApplyPatch.TYPE, ApplyPatch.of(manifest)));
    }

    public ObjectNode patch(String path, Patch patch) {
        return write("PATCH", path, "application/json-patch+json", patch.operations());
    }

    public ObjectNode merge(String path, Object fields) {
        return write("PATCH", path, "application/merge-patch+json", fields);
    }

    /** Deletes the object with this UID and, unless it is "", this resourceVersion. It is no error if it is gone. */
    public void delete(String path, String uid, String resourceVersion) {
        ObjectNode options = Json.object()
                .put("apiVersion", "v1")
                .put("kind", "DeleteOptions")
                .put("propagationPolicy", "Background");
        ObjectNode preconditions = options.putObject("preconditions").put("uid", uid);
        if (!resourceVersion.isEmpty()) {
            preconditions.put("resourceVersion", resourceVersion);
        }
        try {
            write("DELETE", path, JSON, options);
        } catch (ApiException e) {
            if (!e.notFound()) {
                throw e;
            }
        }
    }

    private ObjectNode write(String method, String path, String contentType, Object body) {
        return write(method, path, new Connections.Body(contentType, Json.MAPPER.writeValueAsString(body)));
    }

    private ObjectNode write(String method, String path, Connections.Body body) {
        return Replies.parse(transport.send(method, path, JSON, body));
    }

    private static ObjectNode typed(ApiResource resource, Object value) {
        return Json.tree(value).put("apiVersion", resource.apiVersion()).put("kind", resource.kind());
    }

    @Override
    public void close() {
        transport.close();
    }

    @Override
    public String toString() {
        return transport.remote.name();
    }
}

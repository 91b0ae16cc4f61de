package dev.berth.sandbox.bench;

import dev.berth.api.ApiResource;
import dev.berth.api.Json;
import dev.berth.kit.ApiClient;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** An object that a benchmark writes. */
record Item(ApiResource kind, ObjectNode object) {
    /** Tells one burst's objects from the others'. */
    static final String LABEL = "bench";

    private static final KubernetesSerialization YAML = new KubernetesSerialization();

    static ObjectNode yaml(String text) {
        return Json.tree(YAML.unmarshal("# YAML\n" + text, Map.class));
    }

    /** {@code fields} are its further top-level fields, in YAML. */
    static Item of(ApiResource kind, String namespace, String name, String fields) {
        return new Item(kind, kind.blank(namespace, name).setAll(yaml(fields)));
    }

    Item labelled(String key, String value) {
        object.withObject("/metadata/labels").put(key, value);
        return this;
    }

    String path() {
        return kind.path(Json.text(object, "/metadata/namespace"), Json.text(object, "/metadata/name"));
    }

    void createOn(ApiClient cluster) {
        cluster.create(kind, object);
    }
}

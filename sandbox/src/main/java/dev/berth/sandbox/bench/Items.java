package dev.berth.sandbox.bench;

import dev.berth.api.ApiResource;
import dev.berth.api.Json;
import dev.berth.api.Kinds;
import java.util.UUID;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ObjectNode;

/** The objects that the delivery and scale benchmarks place. */
final class Items {
    static final ApiResource SERVICE = new ApiResource("", "v1", "Service", "services", true);
    static final ApiResource DEPLOYMENT = new ApiResource("apps", "v1", "Deployment", "deployments", true);

    private Items() {}

    static Item namespace(String name) {
        return Item.of(Kinds.NAMESPACE, "", name, "{}");
    }

    /** Of 1 KB that does not compress well. */
    static Item configMap(String namespace, String name) {
        ObjectNode map = Kinds.CONFIG_MAP.blank(namespace, name);
        IntStream.range(0, 20).forEach(key -> map.withObjectProperty("data").put("KEY_" + key, noise()));
        return new Item(Kinds.CONFIG_MAP, map);
    }

    static Item secret(String namespace) {
        return Item.of(Kinds.SECRET, namespace, "web", "{data: {TOKEN: '%s'}}".formatted(noise()));
    }

    static Item service(String namespace) {
        return Item.of(SERVICE, namespace, "web", "{spec: {selector: {app: web}, ports: [{port: 80, protocol: TCP}]}}");
    }

    static Item deployment(String namespace, int replicas) {
        return Item.of(DEPLOYMENT, namespace, "web", """
                spec:
                  replicas: %d
                  selector: {matchLabels: {app: web}}
                  template:
                    metadata: {labels: {app: web}}
                    spec:
                      containers:
                        - name: web
                          image: example.com/web:1.0
                          ports: [{containerPort: 8080}]
                          envFrom: [{configMapRef: {name: web}}, {secretRef: {name: web}}]
                          resources: {requests: {cpu: 1m, memory: 1Mi}}
                """.formatted(replicas));
    }

    /** Of 400 KB, as those of large operators are. */
    static Item crd(String name) {
        String group = name + ".example.com";
        Item crd = Item.of(Kinds.CRD, "", "things." + group, """
                spec:
                  group: %s
                  scope: Namespaced
                  names: {kind: Thing, plural: things}
                  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
                """.formatted(group));
        ObjectNode fields = crd.object().withObject("/spec/versions/0/schema/openAPIV3Schema/properties");
        IntStream.range(0, 1500)
                .forEach(field -> fields.putObject("field" + field)
                        .put("type", "string")
                        .put("description", "What this field sets, and when to leave it out. ".repeat(4) + noise()));
        return crd;
    }

    static String selector(Item item) {
        return "{group: '%s', version: %s, kind: %s, name: %s}"
                .formatted(
                        item.kind().group(),
                        item.kind().version(),
                        item.kind().kind(),
                        Json.text(item.object(), "/metadata/name"));
    }

    /** {@code spec} has its fields other than the selector. */
    static Item placement(String name, Item selected, String spec) {
        return Item.of(
                Kinds.CLUSTER_PLACEMENT,
                "",
                name,
                "{spec: {resourceSelectors: [%s], %s}}".formatted(selector(selected), spec));
    }

    private static String noise() {
        return UUID.randomUUID().toString().replace("-", "");
    }
}

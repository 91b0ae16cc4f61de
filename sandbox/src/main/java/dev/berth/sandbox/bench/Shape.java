package dev.berth.sandbox.bench;

import dev.berth.api.Kinds;
import java.util.List;
import java.util.stream.IntStream;

/** What a burst is made of. */
enum Shape {
    /** Each is a Namespace, a ConfigMap, a Secret, a Service and a Deployment, with a placement. */
    APPLICATIONS(100),
    /** The same, each with an override that gives every member a ConfigMap of its own. */
    OVERRIDES(100),
    /** One placement of a namespace with so many ConfigMaps. */
    ONE_NAMESPACE(2000),
    LARGE_CRDS(10);

    private static final String AT_ONCE = "strategy: {rollingUpdate: {maxUnavailable: 100%}}";

    /** What one thread writes in order: objects that are to reach every member, and then those that tell Berth so. */
    record Batch(List<Item> objects, List<Item> orders) {}

    final int usualSize;

    Shape(int usualSize) {
        this.usualSize = usualSize;
    }

    /** In phases, each of which follows the last. */
    List<List<Batch>> of(String burst, int size) {
        List<String> names =
                IntStream.range(0, size).mapToObj(i -> burst + "-" + i).toList();
        return switch (this) {
            case APPLICATIONS, OVERRIDES ->
                List.of(names.stream().map(this::application).toList());
            case LARGE_CRDS ->
                List.of(names.stream()
                        .map(name -> placed(name, List.of(Items.crd(name))))
                        .toList());
            case ONE_NAMESPACE -> {
                Batch whole = placed(burst, List.of(Items.namespace(burst)));
                yield List.of(
                        List.of(new Batch(whole.objects(), List.of())),
                        names.stream()
                                .map(name -> new Batch(List.of(Items.configMap(burst, name)), List.of()))
                                .toList(),
                        List.of(new Batch(List.of(), whole.orders())));
            }
        };
    }

    private Batch application(String name) {
        Batch plain = placed(
                name,
                List.of(
                        Items.namespace(name),
                        Items.configMap(name, "web"),
                        Items.secret(name),
                        Items.service(name),
                        Items.deployment(name, 1)));
        if (this != OVERRIDES) {
            return plain;
        }
        Item override = Item.of(Kinds.OVERRIDE, name, "own", """
                spec:
                  placement: {name: %s}
                  resourceSelectors: [%s]
                  policy:
                    overrideRules:
                      - clusterSelector: {clusterSelectorTerms: []}
                        jsonPatchOverrides: [{op: add, path: /data/MEMBER, value: '${MEMBER-CLUSTER-NAME}'}]
                """.formatted(
                        name, Items.selector(plain.objects().get(1))));
        return new Batch(plain.objects(), List.of(override, plain.orders().getFirst()));
    }

    /** With a placement of the first. */
    static Batch placed(String name, List<Item> objects) {
        return new Batch(objects, List.of(Items.placement(name, objects.getFirst(), AT_ONCE)));
    }
}

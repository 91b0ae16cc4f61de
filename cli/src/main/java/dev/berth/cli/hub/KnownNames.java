package dev.berth.cli.hub;

import dev.berth.api.ApiResource;
import dev.berth.api.Kinds;
import java.util.List;
import java.util.stream.Stream;

/** The names on the hub that a shell can offer, as the commands take them. {@code namespace} is the flag's, or "". */
public record KnownNames(Hub hub, String namespace) {
    public List<String> members() {
        return of(Kinds.MEMBER_CLUSTER, "");
    }

    public List<String> namespaces() {
        return of(Kinds.NAMESPACE, "");
    }

    public List<String> placements() {
        return twins(Kinds.CLUSTER_PLACEMENT, Kinds.PLACEMENT);
    }

    public List<String> runs() {
        return twins(Kinds.CLUSTER_RUN, Kinds.RUN);
    }

    private List<String> twins(ApiResource fleetWide, ApiResource namespaced) {
        return namespace.isEmpty()
                ? Stream.concat(of(fleetWide, "").stream(), of(namespaced, "").stream())
                        .toList()
                : of(namespaced, namespace);
    }

    private List<String> of(ApiResource kind, String within) {
        try {
            return hub.metadata(kind, within).stream()
                    .map(ref -> ref.namespace().equals(namespace) || !kind.namespaced()
                            ? ref.name()
                            : ref.namespace() + "/" + ref.name())
                    .toList();
        } catch (HubException.Forbidden _) {
            return kind.namespaced() && within.isEmpty() ? of(kind, hub.defaultNamespace()) : List.of();
        }
    }
}

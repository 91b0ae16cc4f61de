package dev.berth.cli.hub;

import dev.berth.api.ApiResource;
import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.Meta;
import dev.berth.api.Names;
import dev.berth.api.Spelling;
import dev.berth.api.placement.Placement;
import dev.berth.api.placement.PlacementKey;
import dev.berth.kit.Query;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The placements on the hub, of both kinds. */
public record Placements(Hub hub) {
    /** What the user may list and, in words, what they may not. */
    public record Listing<T>(List<T> objects, List<String> hidden) {}

    /** The ResourcePlacements of a namespace; for "", all that the user may list. */
    public <T> Listing<T> list(String namespace, Function<ObjectNode, T> keep) {
        if (!namespace.isEmpty()) {
            return new Listing<>(hub.list(Query.all(Kinds.PLACEMENT).in(namespace), keep), List.of());
        }
        List<T> objects = new ArrayList<>();
        BiFunction<ApiResource, String, List<T>> read =
                (kind, within) -> hub.list(Query.all(kind).in(within), keep);
        List<String> hidden = new ArrayList<>();
        boolean seesFleetWide = addIfAllowed(objects, read, Kinds.CLUSTER_PLACEMENT, "");
        if (!seesFleetWide) {
            hidden.add("ClusterResourcePlacements");
        }
        if (addIfAllowed(objects, read, Kinds.PLACEMENT, "")) {
            return new Listing<>(objects, hidden);
        }
        String own = hub.defaultNamespace();
        boolean seesOwn = addIfAllowed(objects, read, Kinds.PLACEMENT, own);
        if (!seesFleetWide && !seesOwn) {
            throw new HubException("The hub lets you list no placements, fleet-wide or in namespace " + own
                    + ". Pass -n with a namespace of your own, or ask a fleet admin for access.");
        }
        hidden.add(seesOwn ? "ResourcePlacements outside namespace " + own : "ResourcePlacements");
        return new Listing<>(objects, hidden);
    }

    private static <T> boolean addIfAllowed(
            List<T> objects, BiFunction<ApiResource, String, List<T>> read, ApiResource kind, String namespace) {
        try {
            objects.addAll(read.apply(kind, namespace));
            return true;
        } catch (HubException.Forbidden _) {
            return false;
        }
    }

    public ObjectNode get(PlacementKey key) {
        return hub.get(key.resource(), key.namespace(), key.name()).orElseThrow(() -> notFound(key));
    }

    /** Asks the engine to pick and divide afresh, unless the placement has been edited since it was read. */
    public void rebalance(Placement placement) {
        ObjectNode patch = Json.object();
        patch.withObject("/metadata/annotations")
                .put(Names.REBALANCE, Instant.now().toString());
        merge(unedited(placement), patch);
    }

    /** The placement as it is now, unless it has been edited since it was read. */
    public Placement unedited(Placement placement) {
        Placement now = read(placement.key());
        if (!now.metadata().uid().equals(placement.metadata().uid())
                || now.metadata().generation() != placement.metadata().generation()) {
            throw new HubException(
                    placement.key() + " has changed since its moves were shown, and was left alone. Run this again.");
        }
        return now;
    }

    public Placement read(PlacementKey key) {
        return Hub.decode(get(key), Placement.class);
    }

    public void pause(Placement placement) {
        ObjectNode patch = Json.object();
        patch.withObject("/spec/strategy").put("paused", true);
        merge(placement, patch);
    }

    /** Lets it roll out: this revision or, without one, the newest. */
    public void release(Placement placement, @Nullable Integer pinnedRevision) {
        ObjectNode patch = Json.object();
        patch.withObject("/spec/strategy").put("paused", false).put("pinnedRevision", pinnedRevision);
        merge(placement, patch);
    }

    private void merge(Placement placement, ObjectNode patch) {
        PlacementKey key = placement.key();
        hub.merge(key.resource(), key.namespace(), key.name(), patch);
    }

    private HubException notFound(PlacementKey key) {
        List<Meta> others = new ArrayList<>();
        addIfAllowed(others, hub::metadata, Kinds.CLUSTER_PLACEMENT, "");
        if (!addIfAllowed(others, hub::metadata, Kinds.PLACEMENT, "") && key.namespaced()) {
            addIfAllowed(others, hub::metadata, Kinds.PLACEMENT, key.namespace());
        }
        List<String> near = others.stream()
                .filter(meta -> Spelling.alike(key.name(), meta.name()))
                .map(meta -> new PlacementKey(meta.namespace(), meta.name()))
                .map(other -> key.namespaced() && !other.namespaced() ? other + " (no namespace)" : other.toString())
                .toList();
        return new HubException(
                "There is no " + key.resource().kind() + " " + key + ". " + HubException.advice(near, "berth status"));
    }
}

package dev.berth.engine.hub;

import dev.berth.api.Json;
import dev.berth.api.placement.PlacementKey;
import dev.berth.api.work.Work;
import java.time.Instant;
import java.util.Comparator;
import tools.jackson.databind.node.ObjectNode;

/**
 * A Work without its payload and its objects' mirrored statuses. Past its {@link StatusAllowance}, its status is only a gist.
 *
 * @param reportedAt when its status was last written, by the hub's API server's clock
 */
public record StoredWork(Work work, Instant reportedAt) {
    static StoredWork trim(ObjectNode object, StatusAllowance allowance) {
        if (object.at("/spec/content") instanceof ObjectNode content) {
            content.remove("inline");
        }
        if (object.path("status") instanceof ObjectNode status) {
            status.remove("mirrored");
        }
        Instant reportedAt = object.at("/metadata/managedFields")
                .valueStream()
                .filter(entry -> Json.text(entry, "/subresource").equals("status") && entry.has("time"))
                .map(entry -> Instant.parse(Json.text(entry, "/time")))
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
        Work work = Sharing.read(object, Work.class);
        return new StoredWork(allowance.admit(work, Weight.of(object.path("status"))), reportedAt);
    }

    public PlacementKey placement() {
        return work.spec().placement().key();
    }

    public String member() {
        return work.spec().member();
    }
}

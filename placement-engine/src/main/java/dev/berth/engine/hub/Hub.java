package dev.berth.engine.hub;

import dev.berth.api.ApiResource;
import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.Meta;
import dev.berth.api.Names;
import dev.berth.api.cluster.MemberCluster;
import dev.berth.api.cluster.MemberReport;
import dev.berth.api.placement.Placement;
import dev.berth.api.placement.PlacementKey;
import dev.berth.api.room.WorkloadKind;
import dev.berth.kit.ApiClient;
import dev.berth.kit.Patch;
import dev.berth.kit.Query;
import dev.berth.kit.Store;
import dev.berth.kit.Watches;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** The watches on placements, Works, members and their reports. Nothing is decided until each has a complete list. */
@Component
public final class Hub {
    private final ApiClient api;
    private final Twins<Placement> placements;
    private final Store<StoredWork> works;
    private final Store<StoredWork>.Index<PlacementKey> worksByPlacement;
    private final Store<StoredWork>.Index<String> worksByMember;
    private final Store<MemberCluster> members;
    private final Store<MemberReport> reports;
    private final Store<WorkloadKind> workloadKinds;

    Hub(ApiClient api, Watches watches) {
        this.api = api;
        Store.Trim<Placement> placement = object -> Sharing.read(object, Placement.class);
        placements = new Twins<>(
                watches.essential(api, Query.all(Kinds.CLUSTER_PLACEMENT), placement)
                        .store(),
                watches.essential(api, Query.all(Kinds.PLACEMENT), placement).store());
        StatusAllowance allowance = new StatusAllowance();
        works = watches.essential(api, Query.all(Kinds.WORK), object -> work(object, allowance))
                .store();
        works.onChange((before, after) -> {
            if (before != null && after == null) {
                allowance.release(before.work().metadata());
            }
        });
        worksByPlacement = works.index(work -> List.of(work.placement()));
        worksByMember = works.index(work -> List.of(work.member()));
        reports = watches.essential(api, Query.all(Kinds.MEMBER_REPORT), Hub::report)
                .store();
        workloadKinds = watches.essential(
                        api, Query.all(Kinds.WORKLOAD_KIND), object -> Json.read(object, WorkloadKind.class))
                .store();
        members = watches.essential(
                        api, Query.all(Kinds.MEMBER_CLUSTER), object -> Json.read(object, MemberCluster.class))
                .store();
    }

    /** A Work counts only under the name and in the namespace that the engine would have given it. */
    private static @Nullable StoredWork work(ObjectNode object, StatusAllowance allowance) {
        StoredWork stored = StoredWork.trim(object, allowance);
        Meta meta = stored.work().metadata();
        return meta.name().equals(stored.placement().workName())
                        && meta.namespace().equals(Names.memberNamespace(stored.member()))
                ? stored
                : null;
    }

    private static @Nullable MemberReport report(ObjectNode object) {
        MemberReport report = StoredReport.trim(object);
        return report.metadata().name().equals(Names.AGENT)
                        && report.metadata().namespace().equals(Names.memberNamespace(report.member()))
                ? report
                : null;
    }

    public Store<MemberReport> reports() {
        return reports;
    }

    public Store<WorkloadKind> workloadKinds() {
        return workloadKinds;
    }

    /** In name order: of two that say the same thing about one kind, the first counts. */
    public List<WorkloadKind.Spec> workloadSpecs() {
        return workloadKinds.all().stream()
                .sorted(Comparator.comparing(kind -> kind.metadata().name()))
                .map(WorkloadKind::spec)
                .toList();
    }

    public Twins<Placement> placements() {
        return placements;
    }

    public Optional<Placement> placement(PlacementKey key) {
        return placements.of(key).get(key.namespace(), key.name());
    }

    public Store<StoredWork> works() {
        return works;
    }

    public List<StoredWork> worksOf(PlacementKey key) {
        return worksByPlacement.get(key);
    }

    public List<StoredWork> worksOn(String member) {
        return worksByMember.get(member);
    }

    public Store<MemberCluster> members() {
        return members;
    }

    /** Adds or removes one finalizer, and fails if the object has changed since it was read. */
    public void setFinalizer(ApiResource resource, Store<?> store, Meta object, String finalizer, boolean wanted) {
        if (object.finalizers().contains(finalizer) == wanted) {
            return;
        }
        List<String> finalizers = new ArrayList<>(object.finalizers());
        if (!finalizers.remove(finalizer)) {
            finalizers.add(finalizer);
        }
        ObjectNode fields = Json.object();
        finalizers.forEach(fields.putObject("metadata")
                .put("resourceVersion", object.resourceVersion())
                .putArray("finalizers")::add);
        ObjectNode written = api.merge(resource.path(object.namespace(), object.name()), fields);
        if (object.deleting() && finalizers.isEmpty()) {
            store.recordDeleted(object);
        } else {
            store.record(written);
        }
    }

    /** Replaces an object's whole status. The engine is its only writer. */
    public void setStatus(ApiResource resource, Store<?> store, Meta object, Object status) {
        store.record(api.patch(
                resource.path(object.namespace(), object.name()) + "/status",
                new Patch(object).set("/status", status)));
    }
}

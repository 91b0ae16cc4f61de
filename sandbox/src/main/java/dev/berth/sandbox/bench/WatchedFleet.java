package dev.berth.sandbox.bench;

import dev.berth.api.ApiResource;
import dev.berth.api.Condition;
import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.run.RunStatus;
import dev.berth.api.run.UpdateRun;
import dev.berth.kit.ApiClient;
import dev.berth.kit.Query;
import dev.berth.kit.Store;
import dev.berth.kit.Threads;
import dev.berth.kit.Watches;
import dev.berth.sandbox.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Writes ConfigMaps and Berth's kinds in a sandbox, and waits by watch for what comes of it. */
final class WatchedFleet implements AutoCloseable {

    /** A ConfigMap on a member, counted from 0. */
    record Copy(int member, String namespace, String name) {}

    private final List<String> names;
    private final ApiClient hub;
    private final List<ApiClient> members;
    private final Watches watches = new Watches();
    private final List<Store<String>> values;
    private final Store<RunStatus> runs;
    private final Waiter waiter = new Waiter();

    WatchedFleet(Sandbox sandbox) {
        names = sandbox.members();
        hub = ApiClient.connect("hub", sandbox.kubeconfig("hub").toFile());
        members = names.stream()
                .map(name -> ApiClient.connect(name, sandbox.kubeconfig(name).toFile()))
                .toList();
        values = members.stream()
                .map(member -> watches.<String>essential(
                                member, Query.all(Kinds.CONFIG_MAP), map -> Json.text(map, "/data/key"))
                        .store())
                .toList();
        runs = watches.<RunStatus>essential(
                        hub,
                        Query.all(Kinds.CLUSTER_RUN),
                        run -> Json.read(run, UpdateRun.class).statusOrNone())
                .store();
        values.forEach(waiter::follow);
        waiter.follow(runs);
        watches.startEssential();
    }

    List<String> membersOf(List<Copy> copies) {
        return copies.stream().map(copy -> names.get(copy.member())).distinct().toList();
    }

    /** Creates or changes an object on the hub. {@code body} has its further top-level fields, in YAML. */
    void apply(ApiResource kind, String namespace, String name, String body) {
        apply(hub, kind, namespace, name, Item.yaml(body));
    }

    void namespaceEverywhere(String name) {
        Stream.concat(Stream.of(hub), members.stream())
                .forEach(cluster -> apply(cluster, Kinds.NAMESPACE, "", name, Json.object()));
    }

    void putOnHub(Copy copy, String value) {
        apply(hub, Kinds.CONFIG_MAP, copy.namespace(), copy.name(), data(value));
    }

    /** Writes a ConfigMap of its own beside each copy, and waits to see them. */
    void putBeside(List<Copy> copies, String value) {
        List<Copy> own = copies.stream()
                .map(copy -> new Copy(copy.member(), copy.namespace(), "beside-" + copy.name()))
                .toList();
        Threads.forEach(
                own,
                copy -> apply(
                        members.get(copy.member()), Kinds.CONFIG_MAP, copy.namespace(), copy.name(), data(value)));
        await(own, value);
    }

    /** The edit is recorded at once, so that a wait for the old value cannot end before it is undone. */
    void drift(Copy copy) {
        values.get(copy.member())
                .record(members.get(copy.member())
                        .merge(Kinds.CONFIG_MAP.path(copy.namespace(), copy.name()), data("drifted")));
    }

    void await(List<Copy> copies, String value) {
        waiter.until(
                "the value " + value + " in " + copies.getFirst().namespace(),
                () -> copies.stream()
                        .allMatch(copy -> values.get(copy.member())
                                .get(copy.namespace(), copy.name())
                                .filter(value::equals)
                                .isPresent()));
    }

    void awaitRun(String name) {
        waiter.until(
                "the run " + name,
                () -> runs.get("", name)
                        .filter(status -> Condition.holds(status.conditions(), RunStatus.SUCCEEDED))
                        .isPresent());
    }

    private static ObjectNode data(String value) {
        return Json.tree(Map.of("data", Map.of("key", value)));
    }

    private static void apply(ApiClient cluster, ApiResource kind, String namespace, String name, ObjectNode fields) {
        cluster.apply(kind.path(namespace, name), kind.blank(namespace, name).setAll(fields), true);
    }

    @Override
    public void close() {
        watches.close();
        members.forEach(ApiClient::close);
        hub.close();
    }
}

package dev.berth.e2e;

import static dev.berth.e2e.Fleet.eventually;
import static dev.berth.e2e.Yaml.configMap;
import static dev.berth.e2e.Yaml.namespace;
import static dev.berth.e2e.Yaml.placement;
import static org.assertj.core.api.Assertions.assertThat;

import dev.berth.api.ApiResource;
import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.Meta;
import dev.berth.api.Names;
import dev.berth.api.ObjectRef;
import dev.berth.cli.Berth;
import dev.berth.sandbox.machine.Checkout;
import dev.berth.sandbox.machine.Disk;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.ResourceLock;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

/** The commands that steer a fleet. Only the drain uses member-1, and only the pruning leaves anything on member-2. */
@Order(30)
class CommandsIT {
    @RegisterExtension
    static final Fleet fleet = Fleet.THREE_BARE;

    private static final String PROD = Yaml.fixed("member-2, member-3");
    private static final String NO_TERMINAL = "Nothing was changed, as there is no terminal";

    private final Cluster hub = fleet.hub();

    /** With each run of spaces as one. */
    private static String berth(int exit, String arguments) {
        Cluster.Result result = fleet.berth(arguments);
        assertThat(result.exit()).as("berth %s: %s", arguments, result.output()).isEqualTo(exit);
        return result.output().replaceAll(" +", " ");
    }

    private static void awaitOutput(String arguments, String... parts) {
        eventually(() -> assertThat(berth(0, arguments)).contains(parts));
    }

    private static List<String> values(String namespace, String name) {
        return Stream.of(2, 3)
                .map(member -> fleet.member(member).text(Kinds.CONFIG_MAP, namespace, name, "/data/key"))
                .toList();
    }

    private static void awaitValues(String namespace, String name, String... values) {
        eventually(() -> assertThat(values(namespace, name))
                .as("%s", fleet.status(namespace))
                .containsExactly(values));
    }

    private static String labelled(String labels, String more) {
        return "policy: {%s affinity: {clusterAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {clusterSelectorTerms: [{labelSelector: {matchLabels: {%s}}}]}}}}"
                .formatted(more, labels);
    }

    private static String claim(String namespace) {
        return Yaml.object(
                Kinds.CLAIM,
                namespace,
                "data",
                "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}");
    }

    private static String file(String name, String... documents) {
        Path file = Checkout.root().resolve("sandbox/target/fleets/CommandsIT-" + name + ".yaml");
        Disk.write(file, String.join("\n---\n", documents));
        return file.toString();
    }

    private static boolean stands(Cluster cluster, ApiResource kind, String namespace, String name) {
        JsonNode object = cluster.get(kind, namespace, name);
        return !object.isMissingNode() && !Meta.read(object).deleting();
    }

    @Test
    @Alongside
    void aWatchFollowsAPlacementUntilItIsGoneAndKubectlsFlagsReachTheHub() throws InterruptedException {
        hub.apply(namespace("watched"), placement("watched", PROD));
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        String kubeconfig = "--kubeconfig=" + fleet.sandbox().kubeconfig("hub");
        CommandLine command = Berth.commandLine().setOut(writer).setErr(writer);
        Thread watching = Thread.ofPlatform().start(() -> command.execute("status", "watched", "-w", kubeconfig));
        try {
            eventually(() -> assertThat(output.toString()).containsPattern("State: +Available"));
            berth(0, "pause watched");
            eventually(() -> assertThat(output.toString()).contains("Paused:"));
            berth(0, "resume watched");

            StringWriter offers = new StringWriter();
            Berth.commandLine().setOut(new PrintWriter(offers)).execute("__complete", kubeconfig, "explain", "watch");
            assertThat(offers.toString()).isEqualTo("watched\n:4\n");
            assertThat(berth(1, "clusters -w --as nobody")).contains("User \"nobody\"", "Ask a fleet admin");
            assertThat(berth(0, "clusters --as nobody --as-group system:masters --insecure-skip-tls-verify"))
                    .contains("member-2");

            hub.kubectl("delete clusterresourceplacement watched --wait=false");
            eventually(() -> assertThat(output.toString()).contains("There is no ClusterResourcePlacement watched."));
        } finally {
            watching.interrupt();
            watching.join();
        }
    }

    @Test
    @Alongside
    void aKubeconfigsProxyAndNameForTlsAreFollowed() throws IOException {
        String plain = Disk.read(fleet.sandbox().kubeconfig("hub")).orElseThrow();
        URI server = URI.create(plain.replaceFirst("(?s).*server: \"?([^\\s\"]+).*", "$1"));
        BiFunction<String, String, String> with = (host, line) -> {
            String kubeconfig = file(
                    "kubeconfig",
                    plain.replace("https://" + server.getHost(), "https://" + host)
                            .replaceFirst("(?m)^( +)server:", "$1" + line + "\n$1server:"));
            StringWriter output = new StringWriter();
            PrintWriter writer = new PrintWriter(output, true);
            Berth.commandLine().setOut(writer).setErr(writer).execute("clusters", "--kubeconfig", kubeconfig);
            Disk.delete(Path.of(kubeconfig));
            return output.toString();
        };
        assertThat(with.apply("localhost", "tls-server-name: " + server.getHost()))
                .contains("member-2");
        assertThat(with.apply(server.getHost(), "tls-server-name: other.invalid"))
                .contains("No name matching other.invalid")
                .doesNotContain("member-2");
        try (Tunnel proxy = new Tunnel(server.getPort())) {
            assertThat(with.apply(server.getHost(), "proxy-url: " + proxy.url("ada:wrong")))
                    .contains("407")
                    .doesNotContain("member-2");
            assertThat(with.apply(server.getHost(), "proxy-url: " + proxy.url("ada:secret")))
                    .contains("member-2");
            assertThat(proxy.opened).containsOnly("CONNECT " + server.getAuthority() + " HTTP/1.1");
        }
    }

    @Test
    @Alongside
    void aRollbackShowsWhatGoesEndsAPauseAndLastsUntilResumed() {
        hub.apply(namespace("back"), configMap("back", "a", "1"), placement("back", PROD));
        fleet.awaitAvailable("back", 0);
        assertThat(berth(1, "rollback back --yes")).contains("keeps none before it");
        hub.apply(configMap("back", "b", "1"));
        fleet.awaitAvailable("back", 1);

        berth(0, "pause back");
        awaitOutput("status back", "Paused:", "State: Available");
        hub.apply(configMap("back", "a", "2"));
        awaitOutput("status back", "Waiting to roll out");
        assertThat(berth(0, "rollback back"))
                .contains(
                        "back to revision 0",
                        "From revision 1 on member-2, member-3",
                        "ConfigMap back/b remove",
                        "ends the pause",
                        NO_TERMINAL);
        assertThat(berth(0, "status back")).contains("Paused:").doesNotContain("Pinned:");
        assertThat(berth(1, "rollback back --to 9 --yes")).contains("Revision 9 has no snapshot");

        berth(0, "rollback back --yes");
        awaitValues("back", "b", "", "");
        assertThat(values("back", "a")).containsOnly("1");
        assertThat(berth(0, "explain back")).contains("Pinned: At revision 0").doesNotContain("Paused:");
        assertThat(berth(0, "resume back")).contains("pin at revision 0 is removed");
        awaitValues("back", "a", "2", "2");
    }

    @Test
    @Alongside
    void aRunIsStartedStoppedApprovedAndRolledBack() {
        hub.apply(
                namespace("staged"),
                configMap("staged", "a", "1"),
                placement("staged", PROD + ", strategy: {type: External}"),
                Yaml.object(Kinds.CLUSTER_RUN_STRATEGY, "", "careful", """
                        spec: {stages: [{name: west, labelSelector: {matchLabels: {region: west}}},
                          {name: east, labelSelector: {matchLabels: {region: east}}, beforeStageTasks: [{type: Approval}]}]}"""),
                run("first", "Initialize"));
        awaitOutput("status run/first", "Planned", "west 0/1 Not started");
        assertThat(berth(1, "pause run/first")).contains("has not been started");
        assertThat(berth(1, "approve first")).contains("waits for no approval");
        berth(0, "resume run/first");
        awaitOutput("explain staged", "west 1/1 Succeeded", "approval before stage east");
        assertThat(berth(0, "status")).contains("run/first staged 0 Waiting approval before stage east");
        assertThat(berth(1, "approve first --stage west")).contains("Nothing was approved");
        berth(0, "pause run/first");
        awaitOutput("status staged", "State: Stopped");
        assertThat(values("staged", "a")).containsExactly("1", "");
        berth(0, "resume run/first");
        berth(0, "approve first --stage east");
        awaitOutput("status run/first", "State: Succeeded");

        hub.apply(configMap("staged", "a", "2"));
        eventually(() -> assertThat(hub.names(Kinds.CLUSTER_SNAPSHOT, "")).contains("staged-1-snapshot"));
        hub.apply(run("second", "Run"));
        awaitOutput("status run/second", "approval before stage east");
        awaitOutput(
                "rollback staged",
                "From revision 1 on member-2:",
                "ConfigMap staged/a update",
                "of careful",
                "run/second is under way",
                NO_TERMINAL);
        assertThat(hub.names(Kinds.CLUSTER_RUN, "")).hasSize(2);
        assertThat(berth(0, "rollback staged --yes")).contains("run/staged-to-0-");
        awaitValues("staged", "a", "1", "1");
        assertThat(hub.text(Kinds.CLUSTER_RUN, "", "second", "/spec/state")).isEqualTo("Stop");
    }

    private static String run(String name, String state) {
        return Yaml.object(
                Kinds.CLUSTER_RUN,
                "",
                name,
                "spec: {placementName: staged, stagedRolloutStrategyName: careful, state: " + state + "}");
    }

    @Test
    @Alongside
    void aDrainKeepsToBudgetsAndNamesWhatMustStay() {
        hub.kubectl("apply -f", Checkout.root().resolve("examples/draining").toString());
        hub.patch(Kinds.BUDGET.plural() + " catalog", "spec: {minAvailable: 2}");

        hub.apply(
                namespace("tenant"),
                claim("tenant"),
                placement("tenant", "notes", Yaml.selector(Kinds.CLAIM, "data"), labelled("env: staging", "")),
                placement(
                        "",
                        "fixed",
                        Yaml.selector(Kinds.NAMESPACE, "tenant").replace("}", ", selectionScope: NamespaceOnly}"),
                        Yaml.fixed("member-1")),
                namespace("tolerant"),
                placement("tolerant", labelled("env: staging", "tolerations: [{operator: Exists}],")));
        fleet.awaitAvailable("catalog", 0);
        assertThat(fleet.picked("catalog")).containsExactly("member-1", "member-3");
        eventually(() ->
                assertThat(fleet.member(1).has(Kinds.CLAIM, "tenant", "data")).isTrue());
        // No controller of a bare member takes this finalizer away.
        fleet.member(1).patch("-n tenant pvc data", "{\"metadata\": {\"finalizers\": null}}");
        awaitOutput(
                "drain member-1",
                "catalog evict",
                "tenant/notes evict",
                "tenant/notes tenant/data",
                "fixed stay It is PickFixed",
                "tolerant stay It tolerates",
                NO_TERMINAL);
        assertThat(berth(0, "uncordon member-1")).contains("is not cordoned");

        assertThat(berth(1, "drain member-1 --yes --timeout 1"))
                .containsPattern("(?i)Still there: catalog. Not evicted.*budget")
                .contains("Still there: fixed", "Still there: tolerant");
        assertThat(fleet.picked("catalog")).contains("member-1");
        assertThat(hub.text(Kinds.MEMBER_CLUSTER, "", "member-1", "/spec/taints/0/key"))
                .isEqualTo("cordon-key");

        hub.kubectl("delete crp fixed tolerant --wait=false");
        double before = hub.writes().get(Kinds.EVICTION.plural());
        CompletableFuture<String> drain = CompletableFuture.supplyAsync(
                () -> berth(0, "drain member-1 --yes --timeout 90"), Thread::startVirtualThread);
        // An eviction is created, judged and deleted.
        eventually(() -> assertThat(hub.writes().get(Kinds.EVICTION.plural())).isGreaterThan(before + 2));
        hub.patch(Kinds.BUDGET.plural() + " catalog", "spec: {minAvailable: 1}");
        assertThat(drain.join()).containsSubsequence("catalog: Not evicted", "catalog: Gone", "member-1 is drained");
        assertThat(fleet.member(1).has(Kinds.CONFIG_MAP, "catalog", "settings")).isFalse();
        assertThat(fleet.member(1).has(Kinds.CLAIM, "tenant", "data")).isFalse();
        assertThat(hub.names(Kinds.EVICTION, "")).isEmpty();
        eventually(() -> assertThat(fleet.picked("catalog")).containsExactly("member-2", "member-3"));

        berth(0, "uncordon member-1");
        eventually(() -> assertThat(fleet.picked("tenant/notes")).containsExactly("member-1"));
    }

    /** Edits that the member hears of only from a Work with a new UID, as after a restore. */
    private void behindTheMembersBack(String... edits) {
        String namespace = Names.memberNamespace("member-2");
        berth(0, "pause left");
        eventually(() -> assertThat(hub.text(Kinds.WORK, namespace, "crp.left", "/spec/conduct/paused"))
                .isEqualTo("true"));
        Stream.of(edits).forEach(hub::kubectl);
        eventually(() -> assertThat(fleet.status("left").selectedResources())
                .isNotEmpty()
                .map(ObjectRef::name)
                .doesNotContain("b", "old"));
        hub.kubectl("delete work crp.left -n " + namespace);
        berth(0, "resume left");
        // While it had no Work, the member listed all of the placement's objects.
        eventually(() -> assertThat(berth(0, "prune member-2"))
                .contains("ConfigMap/left/b")
                .doesNotContain("ConfigMap/left/a"));
    }

    @Test
    @Alongside
    void pruningDeletesWhatWasShownAndNothingElse() {
        Cluster member = fleet.member(2);
        hub.apply(
                namespace("left"),
                namespace("old"),
                configMap("left", "a", "1"),
                configMap("left", "b", "1"),
                configMap("left", "c", "1"),
                configMap("old", "d", "1"));
        hub.kubectl("label namespace left old app=left");
        hub.apply(placement(
                "",
                "left",
                "{group: '', version: v1, kind: Namespace, labelSelector: {matchLabels: {app: left}}}",
                Yaml.fixed("member-2")));
        fleet.awaitAvailable("left", 0);
        member.apply(claim("old"));
        behindTheMembersBack("delete -n left configmap c b", "label namespace old app-");
        awaitOutput(
                "prune member-2",
                "ConfigMap/left/b delete",
                "ConfigMap/left/c delete",
                "Namespace/old delete",
                NO_TERMINAL);
        assertThat(berth(1, "prune member-2 configmap/left/a --yes")).contains("not among the listed");
        String shown = berth(0, "prune member-2 configmap/left/b -o json").split(NO_TERMINAL, -1)[0];

        assertThat(berth(1, "prune member-2 Namespace/old configmap/left/c --yes"))
                .contains(
                        "ConfigMap left/c deleted",
                        "ConfigMap old/d deleted",
                        "Namespace old kept It still holds PersistentVolumeClaim old/data");
        assertThat(member.configMapVersions("left")).containsOnlyKeys("a", "b");
        assertThat(stands(member, Kinds.CLAIM, "old", "data")).isTrue();

        hub.apply(configMap("left", "b", "2"));
        awaitValues("left", "b", "2", "");
        assertThat(answerTo("wanted", shown)).contains("no longer a leftover");
        behindTheMembersBack("delete -n left configmap b");
        awaitOutput(
                "prune member-2", "ConfigMap/left/b delete", "PersistentVolumeClaim/old/data delete, with its data");
        assertThat(answerTo("later", shown)).contains("changed hands");
        assertThat(member.configMapVersions("left")).containsOnlyKeys("a", "b");

        berth(0, "prune member-2 --yes");
        assertThat(member.configMapVersions("left")).containsOnlyKeys("a");
        assertThat(stands(member, Kinds.CLAIM, "old", "data")).isFalse();
        assertThat(stands(member, Kinds.NAMESPACE, "", "old")).isFalse();
        assertThat(berth(0, "prune member-2")).contains("no leftovers");
        assertThat(report(2).at("/spec/prune").isMissingNode()).isTrue();
    }

    private JsonNode report(int member) {
        return hub.get(Kinds.MEMBER_REPORT, Names.memberNamespace("member-" + member), Names.AGENT);
    }

    /** Places an order for a list that was shown a while ago. */
    private String answerTo(String id, String shown) {
        hub.patch(
                "memberreport agent -n " + Names.memberNamespace("member-2"),
                "{\"spec\": {\"prune\": {\"id\": \"" + id + "\", " + shown.substring(1) + "}}");
        eventually(() -> assertThat(Json.text(report(2), "/status/pruned/id")).isEqualTo(id));
        return Json.text(report(2), "/status/pruned/results/0/message");
    }

    @Test
    @Alongside
    void lostLabelsRemoveNothingAndAPolicyEditRemovesAsForetoldWithinTheBudget() {
        String oneAtATime = ", strategy: {rollingUpdate: {maxUnavailable: 1}}";
        Cluster blocked = fleet.member(2);
        hub.kubectl("label cluster member-2 member-3 tier=gold");
        hub.apply(
                namespace("gold"),
                configMap("gold", "a", "1"),
                placement("gold", labelled("tier: gold", "") + oneAtATime));
        blocked.apply("""
                # YAML
                {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: keep}, spec: {
                  matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [DELETE], resources: [configmaps]}]},
                  validations: [{expression: "request.namespace != 'gold'", message: under audit}]}}""", """
                # YAML
                {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: keep},
                  spec: {policyName: keep, validationActions: [Deny]}}""");
        awaitValues("gold", "a", "1", "1");
        fleet.awaitAvailable("gold", 0);
        hub.kubectl("label cluster member-2 member-3 tier-");
        Fleet.stays(() -> assertThat(values("gold", "a")).containsOnly("1"));
        eventually(() -> assertThat(blocked.attempt("", "delete -n gold configmap a --dry-run=server")
                        .output())
                .contains("under audit"));

        String edit = file("gold", placement("gold", labelled("tier: silver", "") + oneAtATime));
        assertThat(berth(0, "plan -f " + edit)).contains("member-2 remove", "member-3 remove");
        hub.kubectl("apply --validate=false -f", edit);
        awaitOutput(
                "status gold",
                "member-2 ConfigMap gold/a RemovalBlocked",
                "under audit",
                "waits for member-2 to be emptied");
        assertThat(values("gold", "a")).containsOnly("1");
        blocked.kubectl("delete validatingadmissionpolicybinding keep");
        awaitValues("gold", "a", "", "");
    }

    @Test
    @Alongside
    void aPlanOpensEnvelopesAndLeavesTheirDataBehind() {
        String secret =
                "{apiVersion: v1, kind: Secret, metadata: {name: key, namespace: sealed}, stringData: {k: hush}}";
        String map = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: sealed}, data: {k: hush}}";
        String files = file(
                "sealed",
                namespace("sealed"),
                Yaml.object(Kinds.ENVELOPE, "sealed", "e", "data: {s: " + secret + ", m: " + map + "}"),
                Yaml.object(
                        Kinds.OVERRIDE,
                        "sealed",
                        "o",
                        "spec: {resourceSelectors: [" + Yaml.selector(Kinds.CONFIG_MAP, "a")
                                + "], policy: {overrideRules: [{overrideType: Delete}]}}"),
                placement("sealed", PROD));
        assertThat(berth(0, "plan -f " + files))
                .contains("Secret sealed/key add", "ConfigMap sealed/a add")
                .containsPattern("Overrides in the files are not previewed.*: ResourceOverride sealed/o\\.");

        for (String entry : List.of(secret, map)) {
            String envelope = Yaml.object(Kinds.ENVELOPE, "sealed", "e", "data: {x: " + entry + "}")
                    .replace("# YAML\n", "");
            assertThat(hub.attempt(
                                    Yaml.object(
                                            Kinds.PLACEMENT_PREVIEW,
                                            "default",
                                            "leak",
                                            "spec: {placementName: sealed, objects: [" + envelope + "]}"),
                                    "create --validate=false -f -")
                            .output())
                    .contains("an envelope in a preview may not hold");
        }
    }

    @Test
    @ResourceLock(Alongside.FLEET)
    void aSilentMemberIsShownCanBePassedAndReturnsToTheNewestRevision() {
        hub.patch("cluster member-3", "spec: {heartbeatPeriodSeconds: 1}");
        hub.apply(
                namespace("past"),
                configMap("past", "a", "1"),
                placement("past", PROD + ", strategy: {rollingUpdate: {maxUnavailable: 1}}"));
        fleet.awaitAvailable("past", 0);
        fleet.without("member-3", () -> {
            eventually(() -> assertThat(berth(0, "status past"))
                    .containsPattern("member-3 0 .*Not confirmed.*silent.*\\d\\d:\\d\\d"));
            hub.apply(configMap("past", "skipped", "1"));
            awaitOutput("status past", "waits for member-3 to be ready", "raise maxUnavailable");
            assertThat(fleet.member(2).has(Kinds.CONFIG_MAP, "past", "skipped")).isFalse();

            hub.patch("crp past", "spec: {strategy: {rollingUpdate: {maxUnavailable: 2}}}");
            eventually(() -> assertThat(fleet.member(2).has(Kinds.CONFIG_MAP, "past", "skipped"))
                    .isTrue());
            hub.kubectl("delete -n past configmap skipped");
            awaitOutput("status past", "member-2 2 ", "member-3 2 ");
        });
        // So short a period would have it fall silent now and then on a busy machine.
        hub.patch("cluster member-3", "spec: {heartbeatPeriodSeconds: 5}");
        fleet.awaitAvailable("past", 2);
        // Its API server has counted since it started, and the revision between would have needed a deletion.
        assertThat(fleet.member(3).kubectl("get --raw /metrics"))
                .doesNotContainPattern("apiserver_request_total.*resource=\"configmaps\".*verb=\"DELETE\"");
    }
}

package dev.berth.properties.room;

import static dev.berth.properties.room.TestMember.START;
import static dev.berth.properties.room.TestMember.deployment;
import static dev.berth.properties.room.TestMember.json;
import static dev.berth.properties.room.TestMember.pod;
import static dev.berth.properties.room.TestMember.requesting;
import static dev.berth.properties.room.TestMember.room;
import static dev.berth.properties.room.TestMember.unschedulable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.berth.api.cluster.NumaReport;
import dev.berth.api.room.Growth;
import dev.berth.api.room.NodeTaint;
import dev.berth.api.room.Pods;
import dev.berth.api.room.Room;
import dev.berth.properties.NodeTopology;
import dev.berth.scheduler.room.Demand;
import dev.berth.scheduler.room.Fit;
import dev.berth.scheduler.room.Fitting;
import dev.berth.scheduler.room.Space;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class SurveyorTest {
    private static final String SIZE = "cpu: 8, memory: '32Gi', pods: 110";
    private static final String ONE_CPU = requesting("cpu: 1");

    private final TestMember member = new TestMember();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
4800m are free   | 110 | false | 0 | 2
one slot is free | 4   | false | 0 | 1
cordoned         | 110 | true  | 0 | 0
without the GPU  | 110 | false | 1 | 0
""")
    void aNodeHasWhatItsUnfinishedPodsLeave(String story, int slots, boolean cordoned, int gpus, int room) {
        member.node("a", "cpu: 8, pods: " + slots, "", "unschedulable: " + cordoned);
        member.add(pod("running", "a", requesting("cpu: 2")));
        ObjectNode terminating = pod("terminating", "a", ONE_CPU);
        terminating.withObject("/metadata").put("deletionTimestamp", START.toString());
        member.add(terminating);
        member.add(pod("starting", "a", requesting("cpu: '200m'")).set("status", json("{phase: 'Pending'}")));
        member.add(pod("done", "a", requesting("cpu: 4")).set("status", json("{phase: 'Succeeded'}")));
        member.add(pod("unbound", "", requesting("cpu: 4")));
        String takes2400m = """
overhead: {cpu: '100m'},
initContainers: [{resources: {requests: {cpu: 2}}},
  {restartPolicy: 'Always', resources: {requests: {cpu: '500m'}}}, {resources: {requests: {cpu: '1800m'}}}],
containers: [{resources: {limits: {cpu: 1, 'x.io/gpu': %d}}}, {resources: {requests: {cpu: '250m'}}}]""".formatted(gpus);
        assertThat(deployment("new", 1, takes2400m).shape().requests()).containsEntry("cpu", 2400L);
        assertThat(room(member.report(), takes2400m)).isEqualTo(room);
    }

    @Test
    void eachPodIsRoundedUpAlone() {
        member.node("a", "memory: 4, pods: 110");
        IntStream.range(0, 2).forEach(_ -> member.add(pod("web", "a", requesting("memory: '1500m'"))));
        assertThat(room(member.report(), requesting("memory: 1"))).isZero();
    }

    @Test
    void equalNodesAreGroupedWhateverTheirOrder() {
        Stream.of("a", "b", "c").forEach(name -> member.node(name, SIZE));
        member.node("d", SIZE, "disk: 'ssd'", "");
        member.add(pod("web", "b", ONE_CPU));
        Room report = member.report();
        assertThat(report.pools().stream()
                        .map(pool ->
                                pool.groups().stream().map(Room.Group::names).toList()))
                .containsExactly(List.of(List.of("a", "c"), List.of("b")), List.of(List.of("d")));
        Collections.reverse(member.hosts);
        assertThat(member.report()).isEqualTo(report);
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3, 4})
    void roundingNeverShowsRoomThatIsNotThereAndHidesLittle(int seed) {
        Random random = new Random(seed);
        List<long[]> free = new ArrayList<>();
        for (int i = 0; i < 1250 * seed; i++) {
            long cpu = random.nextInt(8000);
            long memory = random.nextInt(32 << 10);
            member.node("n" + i, SIZE);
            member.add(pod("web", "n" + i, requesting("cpu: '%dm', memory: '%dMi'".formatted(cpu, memory))));
            free.add(new long[] {8000 - cpu, (32 << 10) - memory});
        }
        Room report = member.report();
        assertThat(report.pools().getFirst().groups()).hasSizeLessThanOrEqualTo(Layout.MOST_GROUPS);
        long shown = 0;
        long real = 0;
        for (int i = 0; i < 50; i++) {
            int cpu = random.nextInt(100, 8000);
            int memory = random.nextInt(300, 32 << 10);
            long truth = free.stream()
                    .mapToLong(node -> Math.min(node[0] / cpu, node[1] / memory))
                    .sum();
            int room = room(report, requesting("cpu: '%dm', memory: '%dMi'".formatted(cpu, memory)));
            assertThat((long) room).as("%dm and %dMi", cpu, memory).isLessThanOrEqualTo(truth);
            shown += room;
            real += truth;
        }
        assertThat((double) shown / real).isGreaterThan(0.95);
    }

    @Test
    void theMostVariedLabelIsDroppedAndThenNothingIsKnownOfIt() {
        IntStream.range(0, 100)
                .forEach(i ->
                        member.node("n" + i, SIZE, "rack: 'r%d', disk: '%s'".formatted(i, i < 30 ? "ssd" : "hdd"), ""));
        Room report = member.report();
        assertThat(report.unknownLabels()).containsExactly("rack");
        assertThat(room(report, ONE_CPU + ", nodeSelector: {disk: 'ssd'}")).isEqualTo(240);
        assertThat(
                        room(
                                report,
                                ONE_CPU
                                        + ", affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: 'rack', operator: 'DoesNotExist'}]}]}}}"))
                .isZero();
    }

    @Test
    void nodesThatDifferByAFewPagesLoseNoLabelAndNoRoom() {
        IntStream.range(0, 100)
                .forEach(i -> member.node(
                        "n" + i,
                        "cpu: 8, pods: 110, memory: '%dKi'".formatted(32_000_000 + 4 * i),
                        "disk: '%s'".formatted(i < 30 ? "ssd" : "hdd"),
                        ""));
        assertThat(room(member.report(), ONE_CPU + ", nodeSelector: {disk: 'ssd'}"))
                .isEqualTo(240);
    }

    /** Three replicas go from 1 CPU to 2. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
nothing is there yet       | 0 | 0 | 0 | 0 | false | 3
the update has not begun   | 3 | 0 | 0 | 1 | false | 3
the surge pod is unbound   | 3 | 0 | 1 | 1 | false | 3
half way                   | 2 | 2 | 0 | 1 | false | 1
the surge may be used anew | 0 | 3 | 0 | 1 | false | 1
done                       | 0 | 3 | 0 | 0 | true  | 0
one was evicted            | 0 | 2 | 1 | 0 | true  | 1
""")
    void aTallyFollowsARollout(String story, int old, int bound, int unbound, int surge, boolean settled, int toCome) {
        String twoCpu = requesting("cpu: 2");
        member.node("a", SIZE);
        member.add(pod("web-admin", "a", twoCpu));
        IntStream.range(0, old).forEach(_ -> member.add(pod("web", "a", ONE_CPU)));
        IntStream.range(0, bound + unbound).forEach(i -> member.add(pod("web", i < bound ? "a" : "", twoCpu)));
        Room.Tally tally = member.survey(0, new Wish(deployment("web", 3, twoCpu), true, 3, surge, settled))
                .room()
                .tallies()
                .getFirst();
        assertThat(tally.toCome()).isEqualTo(toCome);
        assertThat(tally.residents().stream().flatMap(resident -> resident.nodes().stream()))
                .hasSize(old + bound);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1"})
    void aWorkloadScaledToZeroIsTalliedOnlyWhileItHasPods(int pods, int tallies) {
        member.node("a", SIZE);
        IntStream.range(0, pods).forEach(_ -> member.add(pod("web", "a", ONE_CPU)));
        assertThat(member.survey(0, new Wish(deployment("web", 0, ONE_CPU), true, 0, 0, true))
                        .room()
                        .tallies())
                .hasSize(tallies);
    }

    @Test
    void anUnschedulablePodIsStuckAfterFiveSeconds() {
        member.node("a", SIZE);
        Pod pod = member.add(unschedulable("web", ONE_CPU));
        Wish wish = new Wish(deployment("web", 1, ONE_CPU), true, 1, 0, false);
        assertThat(member.survey(4, wish).lookAgainAt()).isEqualTo(START.plusSeconds(5));
        assertThat(Stream.of(4, 5).map(seconds -> stuck(member.survey(seconds, wish))))
                .containsExactly(0, 1);
        assertThat(member.survey(5, wish).lookAgainAt()).isNull();
        member.remove(pod);
        assertThat(stuck(member.survey(6, wish))).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. | 0
    0/1 nodes are available: persistentvolumeclaim "data" not found.           | 0
    0/1 nodes are available: 1 Insufficient cpu.                               | 1
    """)
    void waitingForAVolumeIsNotBeingStuck(String message, int stuck) {
        member.node("a", SIZE);
        ObjectNode pod = unschedulable("web", ONE_CPU);
        pod.withObject("/status/conditions/0").put("message", message);
        member.add(pod);
        assertThat(stuck(member.survey(600, new Wish(deployment("web", 1, ONE_CPU), true, 1, 0, false))))
                .isEqualTo(stuck);
    }

    @Test
    void roomThatAWorkloadsOwnPodsAreLeavingIsItsToUseAgain() {
        member.node("a", "cpu: 3, pods: 110");
        member.add(pod("web", "a", ONE_CPU));
        member.add(pod("web", "a", ONE_CPU));
        ObjectNode ending = pod("web", "a", ONE_CPU);
        ending.withObject("/metadata").put("deletionTimestamp", "2027-01-01T00:00:00Z");
        member.add(ending);
        Pods none = deployment("web", 0, ONE_CPU);
        Space space =
                Space.of(member.survey(0, new Wish(none, true, 0, 0, false)).room());
        assertThat(new Fitting(new Demand(List.of(none.times(3)), null), space, List.of(none)).fit())
                .isEqualTo(new Fit(3, null));
        assertThat(new Fitting(new Demand(List.of(deployment("other", 1, ONE_CPU)), null), space, List.of())
                        .fit()
                        .room())
                .isZero();
    }

    private static int stuck(Surveyor.Survey survey) {
        return survey.room().tallies().getFirst().stuck();
    }

    @Test
    void aNewNodeIsLikeAnOldOneWithOnlyItsDaemons() {
        member.node("a", SIZE, "pool: 'batch'", "unschedulable: true");
        member.add(pod("web", "a", requesting("cpu: 5")));
        ObjectNode daemon = pod("logs", "a", ONE_CPU);
        daemon.withObject("/metadata/ownerReferences/0").put("kind", "DaemonSet");
        member.add(daemon);
        member.growth.add(new Growth(Map.of("pool", "batch"), 3, 600, null));
        assertThat(room(member.report(), ONE_CPU)).isEqualTo(14);
    }

    @Test
    void aPoolAtZeroFollowsItsTemplateUntilAPodHasWaitedInVain() {
        member.growth.add(new Growth(
                Map.of("pool", "batch"),
                2,
                60,
                new Growth.NodeTemplate(Map.of(), List.of(), Map.of("cpu", "4", "memory", "8Gi"), "")));
        String spec = ONE_CPU + ", nodeSelector: {pool: 'batch'}";
        Wish wish = new Wish(deployment("web", 1, spec), true, 1, 0, false);
        member.add(unschedulable("web", spec));
        Surveyor.Survey hoping = member.survey(59, wish);
        assertThat(List.of(stuck(hoping), room(hoping.room(), spec))).containsExactly(0, 8);
        assertThat(hoping.lookAgainAt()).isEqualTo(START.plusSeconds(60));
        Surveyor.Survey overdue = member.survey(60, wish);
        assertThat(List.of(stuck(overdue), room(overdue.room(), spec))).containsExactly(1, 0);
    }

    @Test
    void aPodThatNoNewNodeSuitsDoesNotWaitForOne() {
        member.node("a", SIZE);
        member.growth.add(new Growth(Map.of(), 2, 600, null));
        String spec = requesting("cpu: 9");
        member.add(unschedulable("web", spec));
        Surveyor.Survey survey = member.survey(5, new Wish(deployment("web", 1, spec), true, 1, 0, false));
        assertThat(List.of(stuck(survey), room(survey.room(), ONE_CPU))).containsExactly(1, 16);
    }

    @ParameterizedTest(name = "bound {0} s after the zones were written")
    @CsvSource({"-1, 2", "0, 1", "1, 1"})
    void zonesLoseThePodsThatWereBoundSince(int seconds, int room) {
        member.node("a", "cpu: 16, memory: '32Gi', pods: 110");
        Map<String, String> left = Map.of("cpu", "4", "memory", "8Gi");
        member.zones.add(new NodeTopology.Known(
                "a",
                "single-numa-node",
                "container",
                List.of(new NumaReport.Zone(0, left, left), new NumaReport.Zone(1, left, left)),
                BigDecimal.valueOf(4),
                START));
        String guaranteed = "containers: [{resources: {limits: {cpu: 3, memory: '1Gi'}}}]";
        member.add(pod("web", "a", guaranteed)
                .set(
                        "status",
                        json("{conditions: [{type: 'PodScheduled', lastTransitionTime: '%s'}]}"
                                .formatted(START.plusSeconds(seconds)))));
        assertThat(room(member.report(), guaranteed)).isEqualTo(room);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    its taint is tolerated | ssd | key: 'team', value: 'red', effect: 'NoSchedule' | 8
    with any value         | ssd | key: 'team', operator: 'Exists'                 | 8
    another key            | ssd | key: 'crew', operator: 'Exists'                 | 0
    another value          | ssd | key: 'team', value: 'blue'                      | 0
    another effect         | ssd | key: 'team', value: 'red', effect: 'NoExecute'  | 0
    another label          | hdd | operator: 'Exists'                              | 0
    """)
    void aTemplateGivesNewNodesTheirLabelsTaintsAndPrice(String story, String disk, String toleration, int room) {
        member.growth.add(new Growth(
                Map.of("pool", "batch"),
                2,
                60,
                new Growth.NodeTemplate(
                        Map.of("disk", "ssd"),
                        List.of(
                                new NodeTaint("team", "red", "NoSchedule"),
                                new NodeTaint("soft", "", "PreferNoSchedule")),
                        Map.of("cpu", "4", "memory", "8Gi"),
                        "0.25")));
        Room report = member.report();
        assertThat(room(
                        report,
                        ONE_CPU + ", nodeSelector: {disk: '%s'}, tolerations: [{%s}]".formatted(disk, toleration)))
                .isEqualTo(room);
        assertThat(new BigDecimal(report.pools().getFirst().hourlyPrice())).isEqualByComparingTo("0.25");
    }
}

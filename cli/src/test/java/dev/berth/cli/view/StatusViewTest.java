package dev.berth.cli.view;

import static dev.berth.cli.view.Fixtures.placement;
import static dev.berth.cli.view.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.berth.api.placement.Placement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ArrayNode;

class StatusViewTest {
    /** Each condition is Stage=Status, or Stage=Status=Reason. */
    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            Scheduled=True Applied=True Available=True                 | Available
            Scheduled=True Applied=True Available=False                | Not available (Why)
            Scheduled=True Applied=False                               | Apply failed (Why)
            Scheduled=True Applied=Unknown                             | Not confirmed (Why)
            Scheduled=True Applied=True                                | In progress (Why)
            Scheduled=True RolloutStarted=False                        | Waiting to roll out (Why)
            Scheduled=True WorkSynchronized=False                      | Not delivered (Why)
            Scheduled=True                                             | On no member (Why)
            Scheduled=Unknown                                          | Scheduling (Why)
            Scheduled=False=SchedulingPolicyUnfulfilled Available=True | Short of members (SchedulingPolicyUnfulfilled)
            Scheduled=False=NamespaceNotFound Available=True           | Held (NamespaceNotFound)
            """)
    void namesTheState(String conditions, String expected) {
        Placement placement = placement(object -> {
            ArrayNode list = object.withObject("/status").putArray("conditions");
            for (String condition : conditions.split(" ", -1)) {
                String[] parts = (condition + "=Why").split("=", -1);
                list.addObject()
                        .put("type", "ClusterResourcePlacement" + parts[0])
                        .put("status", parts[1])
                        .put("reason", parts[2])
                        .put("observedGeneration", 2);
            }
        });
        assertThat(State.of(placement).brief()).isEqualTo(expected);
    }

    @Test
    void neverShowsAnOldOrAbsentStatusAsCurrent() {
        List<Placement> placements = List.of(
                placement(_ -> {}),
                placement(object -> object.withObject("/status").put("omittedEntries", 7)),
                placement(object -> object.withObject("/metadata").put("generation", 3)),
                placement(object ->
                        object.without("status").withObject("/metadata").put("namespace", "shop")));
        assertThat(text(StatusView.table(
                        placements.stream().map(StatusView.Row::of).toList(), "")))
                .isEqualTo("""
                NAME       POLICY    REVISION   AVAILABLE    REPLICAS   COST/HOUR   STATE
                web        PickN 3   4          1/2          6          $0.525      Apply failed (ApplyFailed)
                web        PickN 3   4          1/2 listed   -          -           Apply failed (ApplyFailed)
                web        PickN 3   4          ?            -          -           Stale (is the engine running?)
                shop/web   PickN 3   -          ?            -          -           No status (is the engine running?)
                """);
    }

    @Test
    void listsMembersAndFailingObjects() {
        assertThat(text(StatusView.detail(placement(_ -> {})))).endsWith("""
                State:   Apply failed (ApplyFailed): Not on west.
                Picks:   Picked 2 of 3.
                Total:   6 replicas at $0.525 an hour

                MEMBER   REVISION   REPLICAS   COST/HOUR   STATE
                old      3          -          -           Leaving (Deselected): It waits for west.
                east     4          4          $0.40       Available
                west     4          2          $0.125      Apply failed (NotAllWorkHaveBeenApplied): 1 object failed.

                MEMBER   OBJECT             PROBLEM
                west     Service shop/web   ManifestApplyFailed: Port taken. Pick another.
                """);
    }

    @Test
    void saysWhenThereAreNone() {
        assertThat(StatusView.table(List.of(), "shop")).containsExactly("No ResourcePlacements in namespace shop.");
    }
}

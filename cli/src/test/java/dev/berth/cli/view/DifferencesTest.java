package dev.berth.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.berth.api.Json;
import dev.berth.api.placement.Placement;
import java.util.List;
import org.junit.jupiter.api.Test;

class DifferencesTest {
    private static final Placement PLACEMENT = Fixtures.placement(object -> {
        object.withObject("/spec/strategy").put("paused", true).put("pinnedRevision", 3);
        object.withObject("/status/placementStatuses/1").setAll(Json.parse("""
                {"conditions": [{"type": "Scheduled", "status": "True", "reason": "Scheduled"},
                                {"type": "DiffReported", "status": "True", "reason": "AllWorkHaveDiffReported", "message": "It has 1."}],
                 "applicableClusterResourceOverrides": ["all-0"],
                 "applicableResourceOverrides": [{"namespace": "web", "name": "east-2"}],
                 "driftedPlacements": [{"kind": "ConfigMap", "namespace": "web", "name": "a", "firstDriftedObservedTime": "noon",
                    "observedDrifts": [{"path": "/data/k", "valueInHub": "1", "valueInMember": "2"}]}],
                 "diffedPlacements": [{"kind": "Service", "namespace": "web", "name": "b",
                    "observedDiffs": [{"path": "/spec/type", "valueInHub": "NodePort"}]}]}""".getBytes(UTF_8)));
    });

    @Test
    void statusListsOverridesAndFields() {
        assertThat(StatusView.table(List.of(StatusView.Row.of(PLACEMENT)), "").getLast())
                .endsWith("paused, pinned at 3, drifted on 1 member, differs on 1 member");
        assertThat(Fixtures.text(StatusView.detail(PLACEMENT)))
                .contains("Paused:  Nothing changes", "Pinned:  At revision 3.", "Diff reported: It has 1.")
                .endsWith("""
                        MEMBER   OVERRIDES
                        east     all-0, web/east-2

                        MEMBER   OBJECT            FIELD        ON THE HUB   ON THE MEMBER   STATE
                        east     ConfigMap web/a   /data/k      1            2               drifted since noon
                        east     Service web/b     /spec/type   NodePort     (absent)        differs
                        """);
    }

    @Test
    void explainGivesThemWithTheMember() {
        assertThat(Explanation.of(PLACEMENT, List.of()).lines())
                .containsSequence(
                        "  Via: the overrides all-0, web/east-2",
                        "  Now: Diff reported: It has 1.",
                        "  But: ConfigMap web/a drifted since noon: /data/k is 2, and 1 on the hub",
                        "  But: Service web/b differs: /spec/type is (absent), and NodePort on the hub");
    }
}

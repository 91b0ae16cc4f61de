package dev.berth.sandbox.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.Meta;
import dev.berth.kit.ApiClient;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.SandboxOptions;
import dev.berth.sandbox.machine.Await;
import org.junit.jupiter.api.Test;

/** The delivery and scale benchmarks' drivers do the work that they time. */
class BenchesIT {
    @Test
    void burstsAndEditsArriveAndSimulatedMembersServeARealEngine() {
        try (Sandbox sandbox = Sandbox.up(SandboxOptions.of(1).bare(true));
                ApiClient hub =
                        ApiClient.connect("hub", sandbox.kubeconfig("hub").toFile())) {
            try (Driver driver = new Driver(sandbox);
                    ApiClient member = ApiClient.connect(
                            "member", sandbox.kubeconfig("member-1").toFile())) {
                assertThat(driver.burst(Driver.Way.DIRECT, Shape.APPLICATIONS, 2)
                                .memberWrites())
                        .isGreaterThanOrEqualTo(1);
                assertThat(driver.burst(Driver.Way.BERTH, Shape.OVERRIDES, 2).memberWrites())
                        .isGreaterThanOrEqualTo(1.2);
                assertThat(Json.text(member.read(Kinds.CONFIG_MAP.path("burst2-1", "web")), "/data/MEMBER"))
                        .isEqualTo("member-1");
                var _ = driver.edits(Driver.Way.BERTH, 1);
                assertThat(Json.text(member.read(Kinds.CONFIG_MAP.path("edits3", "web")), "/data/EDIT"))
                        .isEqualTo("edit-0");
            }
            hub.read(Kinds.CLUSTER_PLACEMENT.path(""))
                    .path("items")
                    .valueStream()
                    .map(Meta::read)
                    .forEach(meta -> hub.delete(Kinds.CLUSTER_PLACEMENT.path("", meta.name()), meta.uid(), ""));
            Await.until(
                    "no placements",
                    "",
                    () -> hub.read(Kinds.CLUSTER_PLACEMENT.path(""))
                            .path("items")
                            .isEmpty());

            try (SimulatedFleet fleet = new SimulatedFleet(sandbox, 1)) {
                fleet.join(SimulatedFleet.PICKS);
                fleet.fill(1);
                assertThat(hub.read(Kinds.WORK.path("")).path("items"))
                        .hasSize(SimulatedFleet.PICKS)
                        .allMatch(work -> Json.text(work, "/status/phase").equals("Available"));
                assertThat(fleet.takeTouched()).contains(fleet.anyPlaced());
            }
        }
    }
}

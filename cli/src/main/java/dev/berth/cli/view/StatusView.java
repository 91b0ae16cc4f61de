package dev.berth.cli.view;

import dev.berth.api.Condition;
import dev.berth.api.Texts;
import dev.berth.api.placement.Load;
import dev.berth.api.placement.Placement;
import dev.berth.api.placement.PlacementStatus;
import dev.berth.api.placement.Stage;
import dev.berth.api.placement.Strategy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What {@code berth status} prints. */
public final class StatusView {
    private StatusView() {}

    /** A placement without its status, and what the table says of it. */
    public record Row(Placement bare, List<String> cells) {
        public static Row of(Placement placement) {
            Optional<Load> total = total(placement);
            return new Row(
                    new Placement(placement.metadata(), placement.spec(), null),
                    List.of(
                            placement.key().toString(),
                            PolicyText.brief(placement.spec().policy()),
                            placement.statusOrNone().observedResourceIndex(),
                            availableOfPicked(placement),
                            Loads.replicasCell(total),
                            Loads.costCell(total),
                            State.of(placement).brief() + remarks(placement)));
        }
    }

    /** {@code namespace} is the one that was asked for, or "". */
    public static List<String> table(List<Row> rows, String namespace) {
        if (rows.isEmpty()) {
            return List.of(
                    namespace.isEmpty() ? "No placements." : "No ResourcePlacements in namespace " + namespace + ".");
        }
        Table table = new Table("NAME", "POLICY", "REVISION", "AVAILABLE", "REPLICAS", "COST/HOUR", "STATE");
        rows.forEach(row -> table.add(row.cells().toArray(String[]::new)));
        return table.lines();
    }

    /** A status that leaves members out cannot be summed. */
    static Optional<Load> total(Placement placement) {
        return Loads.total(placement)
                .filter(_ ->
                        !State.isStale(placement) && placement.statusOrNone().omittedEntries() == null);
    }

    static String remarks(Placement placement) {
        Strategy strategy = placement.spec().strategy();
        List<PlacementStatus.OnMember> members = placement.statusOrNone().placementStatuses();
        long drifted = members.stream()
                .filter(member -> !member.driftedPlacements().isEmpty())
                .count();
        long differing = members.stream()
                .filter(member -> !member.diffedPlacements().isEmpty())
                .count();
        return (strategy.paused() ? ", paused" : "")
                + (strategy.pinnedRevision() == null ? "" : ", pinned at " + strategy.pinnedRevision())
                + (drifted == 0 ? "" : ", drifted on " + Texts.count(drifted, "member"))
                + (differing == 0 ? "" : ", differs on " + Texts.count(differing, "member"));
    }

    static String availableOfPicked(Placement placement) {
        if (State.isStale(placement)) {
            return "?";
        }
        PlacementStatus status = placement.statusOrNone();
        List<PlacementStatus.OnMember> picked = status.placementStatuses().stream()
                .filter(member -> Condition.holds(member.conditions(), Stage.Scheduled.name()))
                .toList();
        long available = picked.stream()
                .filter(member -> Condition.holds(member.conditions(), Stage.Available.name()))
                .count();
        return available + "/" + picked.size()
                + (Objects.requireNonNullElse(status.omittedEntries(), 0) > 0 ? " listed" : "");
    }

    public static List<String> detail(Placement placement) {
        Table members = new Table(
                "MEMBER", "REVISION", "REPLICAS", "COST/HOUR", State.isStale(placement) ? "EARLIER STATE" : "STATE");
        Table failures = new Table("MEMBER", "OBJECT", "PROBLEM");
        for (PlacementStatus.OnMember member : placement.statusOrNone().placementStatuses()) {
            if (member.clusterName().isEmpty()) {
                continue;
            }
            members.add(
                    member.clusterName(),
                    member.observedResourceIndex(),
                    Loads.replicasCell(Loads.on(member)),
                    Loads.costCell(Loads.on(member)),
                    State.of(member).unlessWell());
            for (PlacementStatus.Failed failed : member.failedPlacements()) {
                failures.add(
                        member.clusterName(),
                        failed.ref().toString(),
                        failed.condition().reason() + ": " + failed.condition().message());
            }
        }
        return Stream.of(
                        Heading.of(placement).lines(),
                        members.section(),
                        failures.section(),
                        Differences.sections(placement.statusOrNone().placementStatuses()))
                .flatMap(List::stream)
                .toList();
    }
}

package dev.berth.engine.plan;

import dev.berth.api.Condition;
import dev.berth.api.Condition.Truth;
import dev.berth.api.ObjectRef;
import dev.berth.api.Problem;
import dev.berth.api.cluster.PropertyNames;
import dev.berth.api.override.ResourceOverride;
import dev.berth.api.placement.Placement;
import dev.berth.api.placement.PlacementStatus;
import dev.berth.api.placement.PlacementStatus.OnMember;
import dev.berth.api.placement.PlacementStatus.Verdict;
import dev.berth.api.placement.Policy;
import dev.berth.api.placement.Stage;
import dev.berth.api.work.Work;
import dev.berth.scheduler.Decision;
import dev.berth.scheduler.room.Lack;
import dev.berth.scheduler.room.Space;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a placement's status from its plan. The same facts give the same status, times included. */
public final class Statuses {
    private static final int MOST_MISSING_ENTRIES = 20;

    private final Placement placement;
    private final PlacementStatus before;
    private final Map<String, OnMember> membersBefore = new HashMap<>();
    private final Instant now;
    private final List<Condition> more;

    public Statuses(Placement placement, Instant now) {
        this(placement, now, List.of());
    }

    /** {@code more} are conditions that do not follow from the plan. */
    public Statuses(Placement placement, Instant now, List<Condition> more) {
        this.more = more;
        this.placement = placement;
        this.before = placement.statusOrNone();
        this.now = now;
        before.placementStatuses().forEach(entry -> membersBefore.putIfAbsent(entry.clusterName(), entry));
    }

    /** {@code writeErrors} says for which members the Work could not be written, and why. */
    public PlacementStatus of(Plan plan, Selected selected, List<String> notes, Map<String, String> writeErrors) {
        List<OnMember> entries = new ArrayList<>();
        SortedMap<String, List<Condition>> picked = new TreeMap<>();
        for (MemberPlan member : plan.members()) {
            String name = member.member().name();
            if (member.pick() != null || member.spec().isPresent()) {
                entries.add(entry(member, plan.basis(), selected, writeErrors.get(name)));
            }
            if (member.pick() != null) {
                picked.put(name, entries.getLast().conditions());
            }
        }
        List<Condition> conditions = stamp(
                Stream.concat(TopConditions.of(placement.key(), plan.basis(), notes, picked).stream(), more.stream())
                        .toList(),
                before.conditions());
        return StatusCap.apply(
                switch (plan.basis()) {
                    case Plan.Basis.Held _ ->
                        new PlacementStatus(
                                conditions,
                                before.observedResourceIndex(),
                                before.selectedResources(),
                                entries,
                                List.of(),
                                null);
                    case Plan.Basis.Decided(Decision decision, Integer revision, Map<String, Space> _) -> {
                        entries.addAll(missing(decision));
                        yield new PlacementStatus(
                                conditions,
                                Objects.toString(revision, ""),
                                selected.objects(),
                                entries,
                                verdicts(decision),
                                null);
                    }
                });
    }

    private OnMember entry(MemberPlan plan, Plan.Basis basis, Selected selected, @Nullable String writeError) {
        String name = plan.member().name();
        OnMember old = membersBefore.getOrDefault(name, new OnMember(name, "", List.of(), List.of()));
        Optional<Work.Spec> spec = writeError == null
                ? plan.spec()
                : Optional.ofNullable(plan.stored()).map(Work::spec);
        String index = spec.map(Work.Spec::content)
                .map(content -> String.valueOf(content.revision()))
                .orElse("");
        List<PlacementStatus.Failed> failed = plan.report().stream()
                .flatMap(report -> report.failures().stream())
                .map(failure -> failed(failure, selected, old))
                .toList();
        String remark = "";
        Space space = Space.UNKNOWN;
        if (basis instanceof Plan.Basis.Decided decided) {
            remark = decided.decision().strain().remarks().getOrDefault(name, "");
            space = decided.spaces().getOrDefault(name, space);
        }
        Bill bill = Bill.of(
                spec.map(Work.Spec::pods).orElse(List.of()),
                space,
                new Bill(old.replicas(), old.hourlyCost(), old.costBasis()));
        Map<Boolean, List<ResourceOverride.Applied>> overrides =
                spec.map(Work.Spec::overrides).orElse(List.of()).stream()
                        .collect(
                                Collectors.partitioningBy(one -> one.namespace().isEmpty()));
        Function<Boolean, List<PlacementStatus.Differing>> differing = drift -> plan.report().stream()
                .flatMap(report -> report.differences().stream())
                .filter(one -> one.drift() == drift)
                .map(one -> PlacementStatus.Differing.of(
                        one, selected.envelopes().get(one.object().id())))
                .toList();
        return new OnMember(
                name,
                index,
                stamp(MemberConditions.of(plan, remark, writeError), old.conditions()),
                failed,
                bill.replicas(),
                bill.hourlyCost(),
                bill.basis(),
                overrides.getOrDefault(true, List.of()).stream()
                        .map(ResourceOverride.Applied::name)
                        .toList(),
                overrides.getOrDefault(false, List.of()),
                differing.apply(true),
                differing.apply(false));
    }

    private PlacementStatus.Failed failed(Work.Failure failure, Selected selected, OnMember old) {
        ObjectRef ref = failure.object();
        Stage stage = failure.reason().equals(Work.NOT_AVAILABLE) ? Stage.Available : Stage.Applied;
        List<Condition> earlier = old.failedPlacements().stream()
                .filter(entry -> entry.ref().equals(ref))
                .map(PlacementStatus.Failed::condition)
                .toList();
        Condition condition = Condition.of(stage.name(), Truth.False, failure.reason(), failure.message())
                .stamped(earlier, placement.metadata().generation(), now);
        return new PlacementStatus.Failed(
                ref.group(),
                ref.version(),
                ref.kind(),
                ref.namespace(),
                ref.name(),
                condition,
                selected.envelopes().get(ref.id()));
    }

    /** KubeFleet's nameless entries: one for each missing pick, as far as refused members exist. */
    private List<OnMember> missing(Decision decision) {
        List<Condition> earlier = Optional.ofNullable(membersBefore.get(""))
                .map(OnMember::conditions)
                .orElse(List.of());
        return decision.refusals().entrySet().stream()
                .filter(refusal -> !refusal.getValue().reason().equals("NotListed"))
                .limit(Math.min(decision.missing(), MOST_MISSING_ENTRIES))
                .map(refusal -> Condition.of(
                        Stage.Scheduled.name(),
                        Truth.False,
                        "ScheduleFailed",
                        refusal.getKey() + ": " + refusal.getValue().message()))
                .map(condition -> new OnMember("", "", stamp(List.of(condition), earlier), List.of()))
                .toList();
    }

    private static List<Verdict> verdicts(Decision decision) {
        Map<Problem, List<String>> grouped = new LinkedHashMap<>();
        decision.refusals()
                .forEach((member, problem) ->
                        grouped.computeIfAbsent(problem, _ -> new ArrayList<>()).add(member));
        return grouped.entrySet().stream()
                .map(group -> new Verdict(
                        group.getValue(),
                        group.getKey().reason(),
                        group.getKey().cause(),
                        group.getKey().fix()))
                .toList();
    }

    private List<Condition> stamp(List<Condition> conditions, List<Condition> earlier) {
        return Condition.stamp(conditions, earlier, placement.metadata().generation(), now);
    }

    /**
     * Whether {@code next} is worth a write. Room moves with every pod in the fleet, so a fulfilled placement that
     * depends on it does not write for the numbers in its verdicts alone.
     */
    public boolean differs(PlacementStatus next) {
        Policy policy = placement.spec().policy();
        boolean restless = Condition.holds(next.conditions(), placement.key().conditionType(Stage.Scheduled))
                && (policy.needsRoom()
                        || policy.propertyNames().stream().anyMatch(name -> name.startsWith(PropertyNames.AVAILABLE)));
        return restless ? !withoutNumbers(next).equals(withoutNumbers(before)) : !next.equals(before);
    }

    private static PlacementStatus withoutNumbers(PlacementStatus status) {
        List<Verdict> reasons = status.verdicts().stream()
                .flatMap(verdict -> verdict.clusterNames().stream()
                        .map(name -> new Verdict(List.of(name), gist(verdict.reason()), "", "")))
                .sorted(Comparator.comparing(verdict -> verdict.clusterNames().getFirst()))
                .toList();
        return new PlacementStatus(
                status.conditions(),
                status.observedResourceIndex(),
                status.selectedResources(),
                status.placementStatuses(),
                reasons,
                status.omittedEntries());
    }

    /** A member that is not needed goes in and out of having room. */
    private static String gist(String reason) {
        return Set.of(Lack.REASON, "Outranked", "NoShare").contains(reason) ? "" : reason;
    }

    /** Whether the status waits for an agent that is expected to answer soon. */
    public static boolean pending(Plan plan) {
        return plan.members().stream()
                .anyMatch(member -> member.member().ineligible() == null
                        && member.report().isEmpty()
                        && member.spec()
                                .filter(spec -> spec.state() != Work.State.Scheduled)
                                .isPresent());
    }

    /** Whether it tells of more than work that is under way. */
    public static boolean troubled(PlacementStatus status) {
        return status.conditions().stream().anyMatch(condition -> condition.status() == Truth.False)
                || status.placementStatuses().stream()
                        .flatMap(member -> member.failedPlacements().stream())
                        .anyMatch(failed -> !failed.condition().reason().equals(Work.NOT_AVAILABLE));
    }
}

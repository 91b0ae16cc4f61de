package dev.berth.agent.apply;

import static java.util.Objects.requireNonNull;

import dev.berth.agent.ledger.Ledger;
import dev.berth.agent.link.Link;
import dev.berth.agent.link.Orders;
import dev.berth.api.Condition;
import dev.berth.api.GroupKind;
import dev.berth.api.Kinds;
import dev.berth.api.Meta;
import dev.berth.api.ObjectRef;
import dev.berth.api.Texts;
import dev.berth.api.work.Portion;
import dev.berth.api.work.Work;
import dev.berth.kit.ApiException;
import dev.berth.kit.KeyedQueue;
import dev.berth.kit.KeyedQueue.Outcome;
import dev.berth.kit.Meters;
import dev.berth.kit.Pacer;
import dev.berth.kit.Rush;
import dev.berth.kit.Store;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Carries out each Work and reports on it. A Work that vanishes is no order: its objects and its ledger stay. */
@Component
public final class WorkController implements AutoCloseable {
    /** How long a Work's own CRD may take to be served before its instances count as failed. */
    private static final Duration CRD_PATIENCE = Duration.ofSeconds(10);

    private final Link link;
    private final Orders orders;
    private final Contents contents;
    private final Delivery.Tools tools;
    private final Pruner pruner;
    private final VolumeKeeper volumes;
    private final Abandonments abandonments;
    private final InstantSource clock;
    private final KeyedQueue<String> queue = new KeyedQueue<>("Work");

    /** Most pods are ready within the wait, and then one report does for two. */
    private final Rush<String> rush = new Rush<>(Duration.ofSeconds(2), Duration.ofSeconds(30));

    private final Map<String, Pacer> pacers = new ConcurrentHashMap<>();

    WorkController(
            Link link,
            Orders orders,
            Contents contents,
            Delivery.Tools tools,
            Pruner pruner,
            VolumeKeeper volumes,
            Abandonments abandonments,
            InstantSource clock,
            Meters meters) {
        meters.watch("works", queue);
        this.volumes = volumes;
        this.abandonments = abandonments;
        abandonments.onChange(queue::add);
        this.link = link;
        this.orders = orders;
        this.contents = contents;
        this.tools = tools;
        this.pruner = pruner;
        this.clock = clock;
        Consumer<ObjectRef.Id> wakeHolders =
                id -> tools.ledgers().listing(id).forEach(ledger -> queue.add(ledger.work()));
        Wakeups.onWorks(orders.works(), queue);
        orders.works().onChange((before, after) -> {
            if (after != null && after.currentStatus().isEmpty()) {
                rush.step(after.metadata().name(), clock.instant());
            }
        });
        orders.onStanding(() ->
                orders.works().all().forEach(work -> queue.add(work.metadata().name())));
        // An older Work that is edited or removed may give way on a shared object without writing it.
        Store<Work>.Index<String> byReason = orders.works().index(WorkController::reasons);
        orders.works().onChange((before, after) -> {
            if (before != null
                    && (after == null
                            || after.metadata().generation()
                                    != before.metadata().generation())) {
                byReason.get(Claims.OVERRULED)
                        .forEach(work -> queue.add(work.metadata().name()));
            }
        });
        tools.ledgers().store().onEither(ledger -> queue.add(ledger.work()));
        tools.autoscalers()
                .onChange(
                        wakeHolders.andThen(id -> tools.inspector().watching(id).forEach(queue::add)));
        tools.inspector().onChange(queue::add);
        tools.kinds().crds().onEither(_ -> {
            queue.retryNow();
            wakeReporters();
        });
        tools.objects().onChange((before, after) -> {
            ObjectRef.Id id = requireNonNull(after == null ? before : after).id();
            tools.ledgers().listing(id).forEach(ledger -> Wakeups.onObject(before, after, ledger.work(), queue));
            if ((before == null || after == null) && id.type().equals(GroupKind.NAMESPACE)) {
                queue.retryNow();
            }
        });
    }

    private static Set<String> reasons(Work work) {
        return Stream.ofNullable(work.status())
                .flatMap(status -> status.failures().stream())
                .map(Work.Failure::reason)
                .collect(Collectors.toSet());
    }

    /** The watch on a kind ends with its CRD. */
    private void wakeReporters() {
        orders.works().all().stream()
                .filter(work -> work.spec().applyStrategy().onlyReports())
                .forEach(work -> queue.add(work.metadata().name()));
    }

    public void start() {
        queue.start(
                4,
                name -> orders.work(name).map(this::reconcile).orElseGet(() -> {
                    contents.forget(name);
                    tools.inspector().forget(name);
                    pacers.remove(name);
                    abandonments.forget(name);
                    return Outcome.DONE;
                }));
    }

    private Outcome reconcile(Work work) {
        if (work.spec().state() != Work.State.Active) {
            tools.inspector().forget(work.metadata().name());
        }
        if (work.spec().state() != Work.State.Released) {
            abandonments.forget(work.metadata().name());
        }
        boolean onlyReports = work.spec().applyStrategy().onlyReports();
        return switch (work.spec().state()) {
            case Scheduled -> Outcome.DONE;
            case Active -> onlyReports ? compare(work) : deliver(work);
            case Removed -> onlyReports ? release(work) : remove(work);
            case Released -> release(work);
        };
    }

    private Outcome release(Work work) {
        pruner.release(work);
        if (work.spec().state() != Work.State.Released || abandonments.counted(work)) {
            report(work, Work.Phase.Done, "", List.of());
        }
        return Outcome.DONE;
    }

    /** A ledger from before ReportDiff stays as it is, for when the placement applies again. */
    private Outcome compare(Work work) {
        Inspection inspection = tools.inspector().begin(work);
        Survey survey;
        try {
            survey = Survey.of(
                    tools, contents.of(work).values(), inspection, work.spec().mirrors());
        } catch (IllegalArgumentException | ApiException e) {
            return failed(work, Work.Phase.Failed, e);
        }
        inspection.end();
        boolean whole = survey.failures().isEmpty();
        report(
                work,
                new Work.Status(
                        work.metadata().generation(),
                        whole ? Work.Phase.Compared : Work.Phase.Failed,
                        false,
                        whole ? null : Condition.Truth.Unknown,
                        "",
                        first(survey.failures()),
                        "",
                        served(work),
                        0,
                        inspection.differences(clock.instant()),
                        inspection.mirrored(),
                        List.of()));
        return whole && survey.watched() ? Outcome.DONE : Outcome.RETRY;
    }

    private Outcome deliver(Work work) {
        Inspection inspection = tools.inspector().begin(work);
        Map<ObjectRef.Id, Desired> desired;
        Delivery.Result result;
        List<Work.Failure> blocked;
        try {
            desired = contents.of(work);
            result = new Delivery(tools, work, desired, inspection, clock.instant()).run();
            blocked = work.spec().paused() ? List.of() : pruner.prune(work);
        } catch (IllegalArgumentException | ApiException e) {
            return failed(work, Work.Phase.Failed, e);
        }
        inspection.end();
        if (result.correctAt() != null) {
            queue.addAfter(work.metadata().name(), Duration.between(clock.instant(), result.correctAt()));
        }
        boolean applied = result.failures().isEmpty();
        if (applied || !result.failures().stream().allMatch(failure -> awaitsOwnCrd(failure, desired.values()))) {
            Work.Phase phase = !applied
                    ? Work.Phase.Failed
                    : result.waiting().isEmpty() ? Work.Phase.Available : Work.Phase.Applied;
            List<Work.Failure> failures = Stream.of(result.failures(), result.waiting(), blocked)
                    .flatMap(List::stream)
                    .toList();
            report(
                    work,
                    new Work.Status(
                            work.metadata().generation(),
                            phase,
                            result.untracked(),
                            applied ? null : result.serving(),
                            "",
                            first(failures),
                            result.digest(),
                            phase == Work.Phase.Available || served(work),
                            reached(work, result.available()),
                            inspection.differences(clock.instant()),
                            inspection.mirrored(),
                            result.ended()));
        }
        return !result.retry() && blocked.isEmpty() ? Outcome.DONE : Outcome.RETRY;
    }

    private boolean awaitsOwnCrd(Work.Failure failure, Collection<Desired> desired) {
        return failure.reason().equals(Failures.KIND_MISSING)
                && desired.stream()
                        .filter(object -> failure.object().type().equals(object.defines()))
                        .flatMap(crd -> tools.memory().of(crd.id(), crd.hash()).stream())
                        .anyMatch(crd -> clock.instant().isBefore(crd.at().plus(CRD_PATIENCE)));
    }

    private Outcome remove(Work work) {
        List<Work.Failure> blocked;
        try {
            Ledger ledger = tools.ledgers().of(work);
            Ledger doomed = ledger.following(work, List.of());
            if (work.spec().keepClaims()) {
                volumes.keep(ledger, doomed);
            } else {
                tools.ledgers().save(ledger, doomed);
            }
            blocked = pruner.prune(work);
        } catch (IllegalArgumentException | ApiException e) {
            return failed(work, Work.Phase.Removing, e);
        }
        report(work, blocked.isEmpty() ? Work.Phase.Done : Work.Phase.Removing, "", blocked);
        return blocked.isEmpty() ? Outcome.DONE : Outcome.RETRY;
    }

    /** An outage or a lost race says nothing about the Work. */
    private Outcome failed(Work work, Work.Phase phase, RuntimeException cause) {
        if (cause instanceof ApiException e && (e.unanswered() || e.conflict() || e.code() == 429 || e.code() >= 500)) {
            throw e;
        }
        report(work, phase, "The agent cannot carry out the Work: " + cause.getMessage() + ".", List.of());
        return Outcome.RETRY;
    }

    private void report(Work work, Work.Phase phase, String message, List<Work.Failure> failures) {
        // A failure of the whole Work leaves in place whatever was applied before.
        Condition.Truth serving =
                tools.ledgers().of(work).entries().isEmpty() ? Condition.Truth.False : Condition.Truth.Unknown;
        report(
                work,
                new Work.Status(
                        work.metadata().generation(),
                        phase,
                        false,
                        phase == Work.Phase.Failed ? serving : null,
                        Texts.clip(message, Work.LONGEST_MESSAGE),
                        first(failures),
                        "",
                        served(work),
                        reached(work, 0),
                        List.of(),
                        List.of(),
                        work.status() == null ? List.of() : work.status().ended()));
    }

    private void report(Work work, Work.Status status) {
        Meta meta = work.metadata();
        Pacer pacer = pacers.computeIfAbsent(meta.name(), _ -> new Pacer());
        if (status.equals(work.status())) {
            pacer.upToDate();
            return;
        }
        Duration wait = pacer.delay(isOutcome(work, status), awaited(work, status) ? null : rush, clock.instant());
        if (wait.isZero()) {
            tools.ledgers().part(work);
            orders.works().record(link.hub().updateStatus(Kinds.WORK, meta, status));
        } else {
            queue.addAfter(meta.name(), wait);
        }
    }

    /** A mirrored status or a difference may change all the time, so in an unchanged phase that is mere progress. */
    private static boolean isOutcome(Work work, Work.Status status) {
        boolean restless = work.currentStatus()
                .filter(old -> old.phase() == status.phase()
                        && (!old.mirrored().equals(status.mirrored())
                                || !old.differences().equals(status.differences())))
                .isPresent();
        return switch (status.phase()) {
            case Available, Compared, Done -> !restless;
            case Failed, Applied, Removing -> false;
        };
    }

    /** That a workload is still starting frees no room or quota, and moves no replica. */
    private static boolean awaited(Work work, Work.Status status) {
        Work.Spec spec = work.spec();
        return status.phase() != Work.Phase.Applied
                || work.currentStatus().isPresent()
                || spec.portion() != null
                || !spec.earlierOrNone().pods().isEmpty()
                || (spec.hold() != null
                        && (spec.hold().required() || spec.hold().governed()));
    }

    private static boolean served(Work work) {
        return work.spec().state() == Work.State.Active
                && work.status() != null
                && work.status().served();
    }

    private static int reached(Work work, int available) {
        Portion portion = work.spec().portion();
        return portion == null
                ? 0
                : Math.min(
                        portion.replicas(),
                        Math.max(
                                available,
                                work.status() == null ? 0 : work.status().reached()));
    }

    private static List<Work.Failure> first(List<Work.Failure> failures) {
        return failures.stream().limit(Work.MOST_FAILURES).toList();
    }

    @Override
    public void close() {
        queue.close();
    }
}

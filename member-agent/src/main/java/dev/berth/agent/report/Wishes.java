package dev.berth.agent.report;

import static java.util.Objects.requireNonNull;

import dev.berth.agent.apply.Abandonments;
import dev.berth.agent.ledger.Ledgers;
import dev.berth.agent.link.Orders;
import dev.berth.agent.observe.Autoscalers;
import dev.berth.agent.observe.Availability;
import dev.berth.agent.observe.MemberKinds;
import dev.berth.agent.observe.Observed;
import dev.berth.agent.observe.PlacedObjects;
import dev.berth.api.ObjectRef;
import dev.berth.api.room.Pods;
import dev.berth.api.work.Work;
import dev.berth.kit.ApiException;
import dev.berth.properties.room.Wish;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The pods that this member's Works hold room for, as their controllers here see them. */
@Component
final class Wishes {
    private final Orders orders;
    private final MemberKinds kinds;
    private final PlacedObjects objects;
    private final Autoscalers autoscalers;
    private final Ledgers ledgers;

    Wishes(Orders orders, MemberKinds kinds, PlacedObjects objects, Autoscalers autoscalers, Ledgers ledgers) {
        this.orders = orders;
        this.kinds = kinds;
        this.objects = objects;
        this.autoscalers = autoscalers;
        this.ledgers = ledgers;
    }

    void onChange(Runnable listener) {
        orders.works().onChange((_, _) -> listener.run());
        autoscalers.onChange(_ -> listener.run());
        objects.onChange((before, after) -> {
            if (before == null
                    || after == null
                    || !before.scale().equals(after.scale())
                    || waits(before) != waits(after)) {
                listener.run();
            }
        });
    }

    /** A Work that is only Scheduled is not counted, so the hub holds all of its room. */
    List<Wish> all(List<Abandonments.Case> abandoned) {
        Stream<Wish> active = orders.works().all().stream()
                .filter(work -> work.spec().state() == Work.State.Active)
                .flatMap(work -> work.spec().pods().stream()
                        .filter(pods -> pods.mode() != Pods.Mode.Occasional)
                        .map(pods -> wish(work, pods)));
        Stream<Wish> left = abandoned.stream()
                .flatMap(one -> one.work().room().stream())
                .map(pods -> new Wish(
                        pods,
                        false,
                        observed(pods.object())
                                .map(live -> live.scale().wanted())
                                .orElse(0),
                        0,
                        true));
        return Stream.concat(active, left).toList();
    }

    private Wish wish(Work work, Pods pods) {
        Work.Hold hold = requireNonNull(work.spec().hold());
        boolean required = hold.required() || hold.governed();
        Optional<Work.Phase> phase = work.currentStatus().map(Work.Status::phase);
        Observed live = observed(pods.object()).orElse(null);
        if (live == null) {
            boolean ended = ledgers.of(work)
                    .entry(pods.object().id())
                    .filter(entry -> !entry.finished().isEmpty())
                    .isPresent();
            return new Wish(pods, required, ended ? 0 : pods.count(), 0, false);
        }
        boolean applied = phase.filter(one -> one == Work.Phase.Applied || one == Work.Phase.Available)
                .isPresent();
        boolean settled = applied && !waits(live);
        int wanted = switch (pods.mode()) {
            case Steady, Occasional ->
                autoscalers.scale(live.id()) && applied && pods.object().type().builtIn()
                        ? live.scale().wanted()
                        : pods.count();
            case Once -> live.scale().ended() || applied ? live.scale().wanted() : pods.count();
            case PerNode ->
                settled ? live.scale().wanted() : Math.max(1, live.scale().wanted());
        };
        return new Wish(pods, required, wanted, live.scale().surge(), settled);
    }

    boolean changing(Pods pods) {
        return observed(pods.object()).filter(Wishes::waits).isPresent();
    }

    private static boolean waits(Observed live) {
        return live.availability() instanceof Availability.Waiting;
    }

    /** A workload that cannot be seen counts as yet to come. */
    private Optional<Observed> observed(ObjectRef object) {
        try {
            return kinds.find(object).flatMap(kind -> objects.of(kind).get(object.namespace(), object.name()));
        } catch (ApiException e) {
            return Optional.empty();
        }
    }
}

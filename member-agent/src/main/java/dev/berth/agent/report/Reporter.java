package dev.berth.agent.report;

import dev.berth.agent.apply.Abandonments;
import dev.berth.agent.apply.PruneOrders;
import dev.berth.agent.ledger.Entry;
import dev.berth.agent.ledger.Ledgers;
import dev.berth.agent.ledger.Leftovers;
import dev.berth.agent.link.Link;
import dev.berth.agent.link.Orders;
import dev.berth.api.Kinds;
import dev.berth.api.cluster.MemberReport;
import dev.berth.api.cluster.PruneOrder;
import dev.berth.api.room.Pods;
import dev.berth.api.room.Room;
import dev.berth.kit.KeyedQueue;
import dev.berth.kit.KeyedQueue.Outcome;
import dev.berth.kit.Meters;
import dev.berth.kit.Threads;
import dev.berth.properties.Facts;
import dev.berth.properties.MemberView;
import dev.berth.properties.room.Surveyor;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Writes the member's MemberReport when it has changed, at a bounded rate. */
@Component
public final class Reporter implements AutoCloseable {
    private static final String KEY = "to the hub";
    private static final Duration LEAST_GAP = Duration.ofSeconds(2);
    private static final Duration HELD_BACK_FOR = Duration.ofSeconds(1);

    private final Link link;
    private final Orders orders;
    private final Inventory inventory;
    private final Topologies topologies;
    private final Providers providers;
    private final Wishes wishes;
    private final Namespaces namespaces;
    private final Leftovers leftovers;
    private final PruneOrders pruneOrders;
    private final Abandonments abandonments;
    private final InstantSource clock;
    private final KeyedQueue<String> queue = new KeyedQueue<>("report");

    Reporter(
            Link link,
            Orders orders,
            Inventory inventory,
            Topologies topologies,
            Providers providers,
            Wishes wishes,
            Namespaces namespaces,
            Ledgers ledgers,
            Leftovers leftovers,
            PruneOrders pruneOrders,
            Abandonments abandonments,
            InstantSource clock,
            Meters meters) {
        meters.watch("report", queue);
        this.namespaces = namespaces;
        this.wishes = wishes;
        this.abandonments = abandonments;
        abandonments.onChange(_ -> queue.add(KEY));
        this.clock = clock;
        this.link = link;
        this.orders = orders;
        this.inventory = inventory;
        this.topologies = topologies;
        this.providers = providers;
        this.leftovers = leftovers;
        this.pruneOrders = pruneOrders;
        pruneOrders.onReceipt(() -> queue.add(KEY));
        providers.onRefresh(() -> queue.add(KEY));
        inventory.onChange(() -> queue.add(KEY));
        topologies.onChange(() -> queue.add(KEY));
        orders.reports().onChange((_, _) -> queue.add(KEY));
        orders.onStanding(() -> queue.add(KEY));
        ledgers.store().onChange((_, _) -> queue.add(KEY));
        wishes.onChange(() -> queue.add(KEY));
        namespaces.onChange(() -> queue.add(KEY));
    }

    public void start() {
        queue.add(KEY);
        queue.start(1, _ -> {
            orders.report().ifPresent(this::update);
            return Outcome.DONE;
        });
    }

    /** Nothing is written while a source is still loading, so that a restart does not take facts away for a moment. */
    private void update(MemberReport stored) {
        Optional<MemberView> member =
                topologies.view(inventory.nodes(), stored.spec().resourceModels());
        Namespaces.Listing listing = namespaces.list(stored.spec().collectNamespaces());
        Optional<Facts> facts = member.flatMap(providers::observe)
                .map(found -> new Facts(
                        found.properties(),
                        found.resourceUsage(),
                        Stream.concat(listing.conditions().stream(), found.conditions().stream())
                                .toList(),
                        found.numa()))
                .map(ReportLimits::fit);
        if (member.isEmpty() || facts.isEmpty()) {
            queue.addAfter(KEY, HELD_BACK_FOR);
            return;
        }
        Instant now = clock.instant();
        List<Abandonments.Case> abandoned = abandonments.all();
        List<Pods> uncounted = abandoned.stream()
                .filter(one -> !one.counted())
                .flatMap(one -> one.work().room().stream())
                .toList();
        // In this order: the pods' watch may be behind that of their workload.
        Set<String> changing =
                uncounted.stream().filter(wishes::changing).map(Pods::key).collect(Collectors.toSet());
        uncounted.stream().map(pods -> pods.object().namespace()).distinct().forEach(inventory::readAhead);
        Surveyor.Survey survey = inventory.survey(member.get(), stored.spec().growth(), wishes.all(abandoned));
        report(stored, facts.get(), survey.room(), listing.names());
        Stream.concat(
                        Stream.ofNullable(survey.lookAgainAt()),
                        abandonments.reported(abandoned, changing, survey.room(), now).stream())
                .min(Comparator.naturalOrder())
                .ifPresent(at -> queue.addAfter(KEY, Duration.between(clock.instant(), at)));
        Threads.sleep(LEAST_GAP);
    }

    private void report(MemberReport stored, Facts facts, Room room, Map<String, String> names) {
        // The receipt is read first, so that no list from before an order comes with its receipt.
        PruneOrder.Receipt receipt = pruneOrders.receipt(stored).orElse(null);
        List<Entry> left = leftovers.all();
        var status = new MemberReport.Status(
                facts.properties(),
                facts.resourceUsage(),
                facts.numa(),
                facts.conditions(),
                left.size(),
                left.stream()
                        .sorted(Comparator.comparing(Entry::container))
                        .limit(MemberReport.MOST_LEFTOVERS)
                        .map(leftovers::stamped)
                        .toList(),
                receipt,
                room,
                names);
        if (!status.equals(stored.status())) {
            orders.reports().record(link.hub().updateStatus(Kinds.MEMBER_REPORT, stored.metadata(), status));
        }
    }

    @Override
    public void close() {
        queue.close();
    }
}

package dev.berth.sandbox.bench;

import com.sun.net.httpserver.HttpServer;
import dev.berth.api.Json;
import dev.berth.api.placement.Affinity;
import dev.berth.api.placement.PlacementKey;
import dev.berth.api.placement.Policy;
import dev.berth.properties.azure.ArmCredential;
import dev.berth.properties.azure.VmCapacityChecker;
import dev.berth.sandbox.azure.AzureStandIn;
import dev.berth.sandbox.machine.Await;
import dev.berth.sandbox.machine.Checkout;
import dev.berth.sandbox.machine.Loopback;
import dev.berth.sandbox.machine.SandboxException;
import dev.berth.scheduler.Answer;
import dev.berth.scheduler.Architectures;
import dev.berth.scheduler.Context;
import dev.berth.scheduler.Decision;
import dev.berth.scheduler.Member;
import dev.berth.scheduler.Scheduler;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "checker",
        description = "Decisions by Azure's VM-size capacity over 1,000 members, and the requests that they cause.")
final class CheckerBench implements Callable<Integer> {
    private static final int MEMBERS = 1000;
    private static final int SUBSCRIPTIONS = 20;
    private static final int DECISIONS = 500;

    private static final Policy POLICY = Json.MAPPER.readValue("""
            {"placementType": "PickN", "numberOfClusters": 100, "affinity": {"clusterAffinity": {
              "requiredDuringSchedulingIgnoredDuringExecution": {"clusterSelectorTerms": [{"propertySelector": {"matchExpressions": [
                {"name": "kubernetes.azure.com/vm-sizes/Standard_NC24ads_A100_v4/capacity", "operator": "Ge", "values": ["2"]}]}}]}}}}
            """, Policy.class);

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        AtomicInteger requests = new AtomicInteger();
        HttpServer azure = AzureStandIn.start(Checkout.root().resolve("examples/azure"), 0, requests::incrementAndGet);
        URI endpoint = URI.create(
                "http://" + Loopback.ADDRESS + ":" + azure.getAddress().getPort());
        Duration refresh = Duration.ofHours(1);
        try (var checker =
                new VmCapacityChecker(endpoint, ArmCredential.NONE, refresh, refresh, InstantSource.system())) {
            measure(checker, requests);
        } finally {
            azure.stop(0);
        }
        return 0;
    }

    private void measure(VmCapacityChecker checker, AtomicInteger requests) {
        List<Member> fleet =
                IntStream.range(0, MEMBERS).mapToObj(CheckerBench::member).toList();
        Affinity.Expression question =
                POLICY.requiredTerms().getFirst().expressions().getFirst();
        Await.until(
                "the checker's first answers",
                "Check the files in examples/azure.",
                () -> fleet.stream().allMatch(member -> checker.check(member, question) instanceof Answer.Yes));
        int toFill = requests.get();
        Context context = new Context(List.of(checker), Architectures.ANY);
        double[] millis = new double[DECISIONS];
        for (int i = 0; i < DECISIONS; i++) {
            Stopwatch clock = new Stopwatch();
            Decision decision = Scheduler.decide(new PlacementKey("", "app-" + i), POLICY, fleet, List.of(), context);
            millis[i] = 1e3 * clock.seconds();
            if (decision.shortfall() != null) {
                throw new SandboxException(decision.shortfall().message());
            }
        }
        Arrays.sort(millis);
        Figures figures = new Figures(spec.commandLine().getOut());
        figures.heading(
                "%d decisions, each for 100 of %d members in %d subscriptions. The Azure SDK reads examples/azure on loopback."
                        .formatted(DECISIONS, MEMBERS, SUBSCRIPTIONS));
        figures.atMost(2 * SUBSCRIPTIONS, "Requests to fill the cache", toFill, "");
        figures.atMost(0, "Requests during the decisions", requests.get() - toFill, "");
        figures.show("Median decision", millis[DECISIONS / 2], "ms");
        figures.requireAllMet();
    }

    private static Member member(int number) {
        return new Member(
                "member-" + number,
                Map.of(
                        "fleet.azure.com/location",
                        "eastus",
                        "fleet.azure.com/subscription-id",
                        new UUID(0, number % SUBSCRIPTIONS).toString()),
                List.of(),
                Map.of(),
                null);
    }
}

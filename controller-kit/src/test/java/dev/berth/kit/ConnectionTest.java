package dev.berth.kit;

import static dev.berth.kit.StandIn.ok;
import static dev.berth.kit.StandIn.page;
import static dev.berth.kit.StandIn.retryAfter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.berth.api.Json;
import dev.berth.api.Kinds;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What calls, lists and watches make of a server that is dead, busy or broken. */
class ConnectionTest {
    private static final Duration LONG = Duration.ofMinutes(1);
    private static final Duration SHORT = Duration.ofMillis(200);
    private static final Query QUERY = Query.all(Kinds.CONFIG_MAP);

    private final StandIn server = new StandIn();
    private final Watches watches = new Watches();
    private final List<ApiException> failures = new CopyOnWriteArrayList<>();

    ConnectionTest() throws IOException {}

    @AfterEach
    void stop() {
        watches.close();
        server.close();
    }

    @Test
    void everyWaitIsUnderAMinuteAndAWatchEndsBeforeItsSilenceCounts() {
        Patience usual = Patience.USUAL;
        assertThat(List.of(usual.call(), usual.opening(), usual.silence())).allMatch(wait -> wait.toSeconds() < 60);
        assertThat(LongStream.generate(usual::watchSeconds).limit(1000))
                .allMatch(life -> life >= 30 && life <= usual.silence().toSeconds() - 10);
    }

    @Test
    void aWatchThatEndsGoesOnFromItsBookmarkOverTheSameConnection() {
        server.forWatches.add(ok("{\"type\":\"BOOKMARK\",\"object\":{\"metadata\":{\"resourceVersion\":\"9\"}}}\n"));
        watch(Patience.USUAL);
        until(() -> server.watches.size() == 2);
        assertThat(server.watches.getLast().query()).contains("resourceVersion=9&timeoutSeconds=");
        assertThat(server.watches.getLast().port())
                .isEqualTo(server.watches.getFirst().port());
        assertThat(server.lists).hasSize(1);
        assertThat(failures).isEmpty();
    }

    @Test
    void aSilentWatchIsAFailureAndNoIdleConnectionIsUsedAgain() {
        ApiClient api = server.client(new Patience(LONG, LONG, LONG, SHORT, LONG));
        server.forWatches.add(exchange -> {
            api.read("/leaves-an-idle-connection");
            StandIn.SILENT.give(exchange);
        });
        watch(api);
        until(() -> server.lists.size() >= 3);
        assertThat(failures.getFirst()).hasMessageContaining("did not answer in time");
        assertThat(server.lists.subList(0, 3)).extracting(StandIn.Request::port).doesNotHaveDuplicates();
    }

    @Test
    void aWatchThatGetsNoHeadersIsAFailure() {
        server.forWatches.add(StandIn.NONE);
        watch(new Patience(LONG, SHORT, LONG, LONG, LONG));
        until(() -> !failures.isEmpty());
        assertThat(failures.getFirst()).hasMessageContaining("did not answer in time");
    }

    @Test
    void aCallWhoseReplyStopsIsUnanswered() {
        server.forLists.add(StandIn.SILENT);
        ApiClient api = server.client(Patience.USUAL.forCalls(SHORT));
        assertThatThrownBy(() -> api.read("/")).hasMessageContaining("did not answer in time");
    }

    @Test
    void aBrieflyThrottledWatchGoesOnWithoutAList() {
        server.forWatches.add(retryAfter(429, "0"));
        watch(Patience.USUAL);
        until(() -> server.watches.size() == 2);
        assertThat(server.lists).hasSize(1);
        assertThat(failures).isEmpty();
    }

    @Test
    void aLongerThrottlingIsAFailureThatCarriesItsWait() {
        server.forWatches.add(retryAfter(429, "30"));
        Informer<String> informer = watch(Patience.USUAL);
        until(() -> !failures.isEmpty());
        assertThat(failures.getFirst().retryAfter()).hasSeconds(30);
        assertThat(informer.currentSince()).isEmpty();
    }

    @Test
    void anErrorEventCarriesItsWait() {
        server.forWatches.add(
                ok("{\"type\":\"ERROR\",\"object\":{\"code\":504,\"details\":{\"retryAfterSeconds\":20}}}\n"));
        watch(Patience.USUAL);
        until(() -> !failures.isEmpty());
        assertThat(failures.getFirst().retryAfter()).hasSeconds(20);
    }

    @Test
    void aThrottledCallIsTriedFourTimesAndItsWaitIsCapped() {
        IntStream.range(0, 3).forEach(_ -> server.forLists.add(retryAfter(429, "0")));
        server.forLists.add(retryAfter(429, "86400000"));
        assertThatThrownBy(() -> server.client(Patience.USUAL).read("/"))
                .isInstanceOfSatisfying(
                        ApiException.class, e -> assertThat(e.retryAfter()).hasSeconds(60));
        assertThat(server.lists).hasSize(4);
    }

    @Test
    void anExpiredListIsAFailureAndStartsOver() {
        server.forLists.addAll(List.of(
                page("next", "gone"),
                StandIn.reply(410, "{\"metadata\":{\"continue\":\"inconsistent\"}}"),
                page("", "kept")));
        Informer<String> informer = watch(Patience.USUAL);
        informer.awaitSynced();
        assertThat(failures.getFirst().code()).isEqualTo(410);
        assertThat(server.lists.getLast().query()).endsWith("continue=");
        assertThat(informer.store().all()).containsExactly("kept");
    }

    @Test
    void aListThatGoesInCirclesIsGivenUp() {
        server.forLists.addAll(List.of(page("a"), page("b"), page("a")));
        assertThatThrownBy(() -> Pages.read(server.client(Patience.USUAL), QUERY, _ -> {}))
                .hasMessageContaining("repeats a page");
    }

    @Test
    void aListWithTooManyPagesIsGivenUp() {
        server.forLists.addAll(List.of(page("a"), page("b"), page("c")));
        assertThatThrownBy(() -> Pages.read(server.client(Patience.USUAL), QUERY, 3, _ -> {}))
                .hasMessageContaining("over 3 pages");
    }

    @Test
    void aWatchThatHasFallenBehindListsAgainWithoutAFailure() {
        server.forWatches.add(ok("{\"type\":\"ERROR\",\"object\":{\"code\":410}}\n"));
        watch(Patience.USUAL);
        until(() -> server.watches.size() == 2);
        assertThat(server.lists).hasSize(2);
        assertThat(failures).isEmpty();
    }

    @Test
    void aPageWithoutEndIsAskedForAgainSmaller() {
        server.forLists.add(StandIn.ENDLESS);
        Pages.read(server.client(Patience.USUAL), QUERY, _ -> {});
        assertThat(server.lists)
                .extracting(request -> request.query().replaceAll(".*limit=|&.*", ""))
                .containsExactly("100", "20");
    }

    @Test
    void aPageOfCountlessValuesIsAskedForAgainSmallerAndLaterPagesGrowBack() {
        var dense = ok("{\"items\":[" + "{},".repeat(2_000_000) + "{}]}");
        server.forLists.addAll(List.of(dense, dense, page("a"), page("b"), page("")));
        Pages.read(
                server.client(Patience.USUAL),
                QUERY,
                page -> assertThat(page.path("items").size()).isZero());
        assertThat(server.lists)
                .extracting(request -> request.query().replaceAll(".*limit=|&.*", ""))
                .containsExactly("100", "20", "4", "20", "100");
    }

    @Test
    void pagesGrowOrShrinkTowardsThreeMegabytes() {
        server.forLists.addAll(List.of(page("a"), page("b"), page("c"), page("d", "x".repeat(6_000_000)), page("")));
        Pages.read(server.client(Patience.USUAL), QUERY, _ -> {});
        assertThat(server.lists)
                .extracting(request -> request.query().replaceAll(".*limit=|&.*", ""))
                .containsExactly("100", "500", "2500", "2500", "1249");
    }

    @Test
    void aCompressedReplyIsBoundedByItsPlainSize() {
        server.forLists.addAll(List.of(StandIn.gzipped("{\"kind\":\"Small\"}"), StandIn.gzipped(" ".repeat(65 << 20))));
        ApiClient api = server.client(Patience.USUAL);
        assertThat(Json.text(api.read("/"), "/kind")).isEqualTo("Small");
        assertThatThrownBy(() -> api.read("/")).hasMessage("the reply is longer than 64 MiB");
    }

    @Test
    void aReadWhoseConnectionIsClosedUnansweredIsMadeOnceMoreAndAWriteIsNot() {
        ApiClient api = server.client(Patience.USUAL);
        server.forLists.add(StandIn.HANG_UP);
        assertThat(api.read("/").has("items")).isTrue();
        assertThat(server.lists).hasSize(2);

        server.forLists.add(StandIn.HANG_UP);
        assertThatThrownBy(() -> api.merge("/", Map.of()))
                .isInstanceOfSatisfying(
                        ApiException.class, e -> assertThat(e.unanswered()).isTrue());
        assertThat(server.lists).hasSize(3);
    }

    @Test
    void thoseWhoReadAheadDuringOneReadShareTheNextButNotThatOne() throws InterruptedException {
        Informer<String> informer = watch(Patience.USUAL);
        informer.awaitSynced();
        Semaphore answer = new Semaphore(0);
        server.forLists.add(exchange -> {
            answer.acquireUninterruptibly();
            page("").give(exchange);
        });
        Thread first = Thread.ofPlatform().start(() -> informer.readAhead(""));
        until(() -> server.lists.size() == 2);
        List<Thread> later = Stream.generate(() -> Thread.ofPlatform().start(() -> informer.readAhead("")))
                .limit(5)
                .toList();
        until(() -> later.stream().allMatch(thread -> thread.getState() == Thread.State.BLOCKED));
        answer.release();
        first.join();
        for (Thread thread : later) {
            thread.join();
        }
        assertThat(server.lists).hasSize(3);
    }

    @Test
    void anImmutableObjectThatTheServersCacheLacksIsReadLive() {
        server.forLists.addAll(List.of(StandIn.reply(404, "{}"), ok("{\"kind\":\"Secret\"}")));
        assertThat(Json.text(server.client(Patience.USUAL).readImmutable("/"), "/kind"))
                .isEqualTo("Secret");
        assertThat(server.lists).extracting(StandIn.Request::query).containsExactly("resourceVersion=0", "null");
    }

    @Test
    void anEventWithoutEndIsAFailure() {
        server.forWatches.add(StandIn.ENDLESS);
        watch(Patience.USUAL);
        until(() -> !failures.isEmpty());
        assertThat(failures.getFirst()).hasMessage("an event is longer than 16 MiB");
    }

    @Test
    void anEventWithoutAVersionIsAFailure() {
        server.forWatches.add(ok("{\"type\":\"ADDED\",\"object\":{}}\n"));
        watch(Patience.USUAL);
        until(() -> !failures.isEmpty());
        assertThat(failures.getFirst()).hasMessageContaining("no resourceVersion");
    }

    private Informer<String> watch(Patience patience) {
        return watch(server.client(patience));
    }

    private Informer<String> watch(ApiClient api) {
        Informer<String> informer = new Informer<>(api, QUERY, object -> Json.text(object, "/metadata/name"));
        informer.onStateChange(() -> informer.failure().ifPresent(failures::add));
        watches.start(informer);
        return informer;
    }

    private static void until(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(5)).atMost(LONG).until(condition);
    }
}

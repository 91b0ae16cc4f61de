package dev.berth.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.berth.api.Json;
import dev.berth.api.Meta;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class StoreTest {
    private final Store<String> store =
            new Store<>(object -> object.required("value").asString());

    private static ObjectNode object(String name, String uid, long version, String value) {
        ObjectNode object = Json.object().put("value", value);
        object.putObject("metadata").put("name", name).put("uid", uid).put("resourceVersion", String.valueOf(version));
        return object;
    }

    private static Store.Versions versions(ObjectNode... objects) {
        Store.Versions versions = new Store.Versions();
        Stream.of(objects).forEach(versions::add);
        return versions;
    }

    private void list(long version, long writesBefore, ObjectNode... objects) {
        store.listed(Stream.of(objects).map(store::decode).toList(), version, writesBefore);
    }

    @Test
    void anOwnWriteHidesOlderEventsUntilTheWatchPassesIt() {
        store.record(object("a", "u", 7, "written"));
        store.watched(object("a", "u", 5, "older"), false);
        assertThat(store.all()).containsExactly("written");
        store.watched(object("a", "u", 8, "newer"), false);
        assertThat(store.all()).containsExactly("newer");
    }

    @Test
    void aLateReplyDoesNotBringBackWhatTheWatchSawDeleted() {
        store.watched(object("a", "u", 7, "written"), false);
        store.watched(object("a", "u", 8, "written"), true);
        store.record(object("a", "u", 7, "written"));
        assertThat(store.all()).isEmpty();
    }

    @Test
    void anOwnDeleteHidesLateEventsButNotASuccessor() {
        ObjectNode first = object("a", "u1", 5, "first");
        store.watched(first, false);
        store.recordDeleted(Meta.read(first));
        store.watched(object("a", "u1", 6, "late"), false);
        assertThat(store.all()).isEmpty();
        store.record(object("a", "u2", 9, "second"));
        store.watched(object("a", "u1", 7, "late"), true);
        assertThat(store.all()).containsExactly("second");
    }

    @Test
    void aDeleteThatAFinalizerHoldsShowsAgain() {
        ObjectNode object = object("a", "u", 5, "held");
        store.watched(object, false);
        store.recordDeleted(Meta.read(object));
        ObjectNode terminating = object("a", "u", 6, "terminating");
        terminating.withObjectProperty("metadata").put("deletionTimestamp", "2027-01-01T00:00:00Z");
        store.watched(terminating, false);
        assertThat(store.all()).containsExactly("terminating");
    }

    @Test
    void aListFromARestoredServerWinsOverHigherVersions() {
        store.record(object("a", "u", 100, "lost"));
        store.record(object("b", "v", 101, "lost"));
        list(10, store.listing(), object("a", "u", 9, "restored"));
        assertThat(store.all()).containsExactly("restored");
    }

    @Test
    void aWriteDuringAListSurvivesIt() {
        long before = store.listing();
        store.record(object("a", "u", 11, "written"));
        list(10, before);
        assertThat(store.all()).containsExactly("written");
    }

    @Test
    void anUnreadableObjectKeepsItsLastValue() {
        store.watched(object("a", "u", 5, "good"), false);
        store.watched(object("a", "u", 6, "").without("value"), false);
        assertThat(store.all()).containsExactly("good");
    }

    @Test
    void indexesAndListenersFollowChangesOfValueOnly() {
        Store<String>.Index<Character> byInitial = store.index(value -> List.of(value.charAt(0)));
        List<String> changes = new ArrayList<>();
        store.onChange((before, after) -> changes.add(before + ">" + after));
        store.watched(object("a", "u", 1, "x1"), false);
        store.watched(object("a", "u", 2, "x1"), false);
        store.watched(object("a", "u", 3, "y1"), false);
        assertThat(byInitial.get('x')).isEmpty();
        assertThat(byInitial.get('y')).containsExactly("y1");
        assertThat(changes).containsExactly("null>x1", "x1>y1");
    }

    @Test
    void aListIsShownOnceTheWatchHasItsNewestObjectAndItsDeletions() {
        list(5, 0, object("a", "u", 4, "old"), object("b", "u", 5, "doomed"));
        Store.Versions live = versions(object("a", "u", 6, "new"));
        assertThat(store.shows("", versions(object("a", "u", 6, "new"), object("b", "u", 5, "doomed")), 6))
                .isFalse();
        store.watched(object("a", "u", 6, "new"), false);
        assertThat(store.shows("", live, 7)).isFalse();
        store.watched(object("b", "u", 7, "doomed"), true);
        store.watched(object("c", "u", 8, "later"), false);
        assertThat(store.shows("", live, 7)).isTrue();
    }

    @Test
    void aListFromARestoredServerIsNotShownWhateverItsVersion() {
        list(9, 0, object("a", "u", 8, "lost"));
        assertThat(store.shows("", versions(object("a", "u", 4, "restored")), 1000))
                .isFalse();
        assertThat(store.shows("", versions(object("a", "u", 8, "lost"), object("b", "u", 3, "back")), 1000))
                .isFalse();
    }

    @Test
    void aSecondListKeepsNoCopyOfWhatHasNotChanged() {
        Store<List<String>> lists = new Store<>(object -> List.of(Json.text(object, "/value")));
        lists.watched(object("a", "u", 4, "same"), false);
        assertThat(lists.decode(object("a", "u", 4, "same")).value())
                .isSameAs(lists.all().getFirst());
        assertThat(lists.decode(object("a", "u", 4, "restored")).value()).containsExactly("restored");
    }
}

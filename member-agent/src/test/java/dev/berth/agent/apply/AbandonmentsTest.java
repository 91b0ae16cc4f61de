package dev.berth.agent.apply;

import static org.assertj.core.api.Assertions.assertThat;

import dev.berth.api.Json;
import dev.berth.api.room.Room;
import dev.berth.api.work.Work;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AbandonmentsTest {
    private static final Work RELEASED = Json.MAPPER.readValue("""
            {"metadata": {"name": "crp.app", "generation": 2},
             "spec": {"state": "Released", "earlier": {"pods": [{"key": "web", "count": 2}]}}}""", Work.class);

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            its pods are there           | 0 | 0 | false | 1  | true
            one is still to come         | 1 | 0 | false | 29 | false
            one has found no node        | 1 | 1 | true  | 6  | true
            none came, or none was seen  | 2 | 0 | true  | 30 | true
            an update may replace them   | 0 | 0 | true  | 29 | false
            they never turn ready        | 0 | 0 | true  | 30 | true
            """)
    void aWorkIsDoneOnlyAfterAReportOfItsPods(
            String story, int toCome, int stuck, boolean changing, int seconds, boolean done) {
        Abandonments abandonments = new Abandonments(InstantSource.fixed(Instant.EPOCH));
        Instant at = Instant.EPOCH.plusSeconds(seconds);
        Room room =
                new Room(List.of(), List.of(), 0, List.of(new Room.Tally("web", "", 2, toCome, stuck, 0, List.of())));
        assertThat(abandonments.counted(RELEASED)).isFalse();

        assertThat(abandonments
                        .reported(abandonments.all(), changing ? Set.of("web") : Set.of(), room, at)
                        .isEmpty())
                .isEqualTo(done);
        assertThat(abandonments.counted(RELEASED)).isEqualTo(done);
    }
}

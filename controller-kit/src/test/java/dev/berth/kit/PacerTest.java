package dev.berth.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacerTest {
    private static final Instant START = Instant.parse("2027-01-01T00:00:00Z");

    private final Pacer pacer = new Pacer();
    private final Rush<Integer> rush = new Rush<>(Duration.ofSeconds(2), Duration.ofSeconds(30));

    private long delay(boolean outcome, long atMillis) {
        return pacer.delay(outcome, START.plusMillis(atMillis)).toMillis();
    }

    @Test
    void anOutcomeOvertakesWaitingProgress() {
        assertThat(delay(false, 0)).isEqualTo(400);
        assertThat(delay(true, 100)).isZero();
    }

    @Test
    void progressWaitsLongerEachTimeButIsNeverStarved() {
        assertThat(List.of(delay(false, 0), delay(false, 300), delay(false, 400)))
                .containsExactly(400L, 100L, 0L);
        assertThat(List.of(delay(false, 500), delay(false, 1300))).containsExactly(800L, 0L);
        assertThat(delay(false, 60_000)).isEqualTo(400);
    }

    @Test
    void outcomesKeepAGap() {
        assertThat(List.of(delay(true, 0), delay(true, 50), delay(true, 200))).containsExactly(0L, 150L, 0L);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        # keys, millis between them, an outcome, the wait
        9,      0,    false, 400
        10,     0,    false, 2000
        10,     1999, false, 2000
        10,     2000, false, 400
        10,     0,    true,  0
        """)
    void progressWaitsForTheEndOfABurstOfTenAndAnOutcomeDoesNot(int keys, long gap, boolean outcome, long wait) {
        Instant now = START;
        for (int key = 0; key < keys; key++) {
            now = now.plusMillis(gap);
            rush.step(key, now);
        }
        assertThat(pacer.delay(outcome, rush, now).toMillis()).isEqualTo(wait);
    }

    @Test
    void manyEditsOfOneThingAreNoBurst() {
        IntStream.range(0, 100).forEach(_ -> rush.step(1, START));
        assertThat(pacer.delay(false, rush, START)).hasMillis(400);
    }

    @Test
    void aBurstWithoutEndHoldsProgressOnlyForTheLongestWait() {
        IntStream.range(0, 10).forEach(key -> rush.step(key, START));
        int seconds = 0;
        while (!pacer.delay(false, rush, START.plusSeconds(seconds)).isZero() && seconds < 100) {
            rush.step(seconds, START.plusSeconds(++seconds));
        }
        assertThat(seconds).isEqualTo(30);
    }
}

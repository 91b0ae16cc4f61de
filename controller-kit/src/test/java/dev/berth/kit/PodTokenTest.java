package dev.berth.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PodTokenTest {
    private Instant now = Instant.parse("2027-01-01T00:00:00Z");
    private @Nullable String file = "first\n";
    private final PodToken token = new PodToken(() -> file, () -> now);

    @ParameterizedTest
    @CsvSource({"second, 59, first", "second, 60, second", "second, -3600, second", ", 60, first"})
    void itIsReadAgainAfterAMinuteAndKeptWhileItsFileIsMissing(@Nullable String next, int seconds, String sent) {
        assertThat(token.getToken()).isEqualTo("first");
        file = next;
        now = now.plusSeconds(seconds);
        assertThat(token.getToken()).isEqualTo(sent);
    }
}

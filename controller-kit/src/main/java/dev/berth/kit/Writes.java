package dev.berth.kit;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** How many writes a client has sent, by what came of them. */
final class Writes {
    enum Outcome {
        STORED,
        CONFLICT,
        THROTTLED,
        REFUSED,
        UNANSWERED;

        static Outcome of(Answer response) {
            return switch (response.code()) {
                case 409 -> CONFLICT;
                case 429 -> THROTTLED;
                default -> response.successful() ? STORED : REFUSED;
            };
        }
    }

    private final Map<Outcome, Long> counts = new ConcurrentHashMap<>();

    Answer count(Supplier<Answer> write) {
        Outcome outcome = Outcome.UNANSWERED;
        try {
            Answer response = write.get();
            outcome = Outcome.of(response);
            return response;
        } finally {
            counts.merge(outcome, 1L, Long::sum);
        }
    }

    long of(Outcome outcome) {
        return counts.getOrDefault(outcome, 0L);
    }
}

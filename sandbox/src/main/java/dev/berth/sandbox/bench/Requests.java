package dev.berth.sandbox.bench;

import static java.util.Objects.requireNonNull;

import dev.berth.sandbox.Sandbox;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.regex.Pattern;

/** Reads an API server's own counts of what it has been asked. */
final class Requests {
    private static final Pattern WRITE = Pattern.compile(
            "^apiserver_request_total\\{.*dry_run=\"\".*,resource=\"(\\w*)\".*verb=\"(?:POST|PUT|PATCH|APPLY|DELETE)\".*} (\\S+)$",
            Pattern.MULTILINE);

    private Requests() {}

    /** Since it started, less heartbeats and what it writes for itself. */
    static double writes(Sandbox sandbox, String cluster) {
        try (KubernetesClient client = sandbox.client(cluster)) {
            return writesIn(client.raw("/metrics"));
        }
    }

    static double writesIn(String metrics) {
        return WRITE.matcher(metrics)
                .results()
                .filter(row -> !requireNonNull(row.group(1)).matches("leases|ipaddresses|\\w+reviews"))
                .mapToDouble(row -> Double.parseDouble(requireNonNull(row.group(2))))
                .sum();
    }
}

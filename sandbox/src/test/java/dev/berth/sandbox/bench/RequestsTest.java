package dev.berth.sandbox.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestsTest {
    @ParameterizedTest
    @CsvSource({
        "works, '', '', POST, 1200",
        "works, status, '', PUT, 1200",
        "works, '', All, POST, 0",
        "works, '', '', LIST, 0",
        "leases, '', '', PATCH, 0",
        "subjectaccessreviews, '', '', POST, 0"
    })
    void onlyWritesThatAreStoredAndAreNoHeartbeatsCount(
            String resource, String part, String dryRun, String verb, double count) {
        String row =
                "apiserver_request_total{code=\"200\",dry_run=\"%s\",group=\"\",resource=\"%s\",scope=\"resource\",subresource=\"%s\",verb=\"%s\",version=\"v1\"} 1.2e+03\n"
                        .formatted(dryRun, resource, part, verb);
        assertThat(Requests.writesIn(row)).isEqualTo(count);
    }
}

package dev.berth.engine.hub;

import static org.assertj.core.api.Assertions.assertThat;

import dev.berth.api.Json;
import dev.berth.api.work.Work;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class SharingTest {
    private static Work read(String member, int count) {
        return Sharing.read(json(member, count), Work.class);
    }

    private static ObjectNode json(String member, int count) {
        return Json.MAPPER.readValue("""
                {"metadata": {"namespace": "%s", "name": "crp.web"},
                 "spec": {"hold": {"pods": [{"object": {"kind": "Job", "name": "job"}, "key": "k", "count": %d}]}}}""".formatted(member, count), ObjectNode.class);
    }

    @Test
    void equalPartsOfWorksAreKeptOnceAndOthersStayAsTheyWereRead() {
        Work first = read("a", 1);
        assertThat(read("b", 1).spec().hold()).isNotNull().isSameAs(first.spec().hold());
        assertThat(read("c", 2)).isEqualTo(Json.read(json("c", 2), Work.class));
    }
}

package dev.berth.agent.apply;

import dev.berth.agent.link.Link;
import dev.berth.api.Json;
import dev.berth.api.Kinds;
import dev.berth.api.ObjectRef;
import dev.berth.api.work.Cut;
import dev.berth.api.work.Payloads;
import dev.berth.api.work.Portion;
import dev.berth.api.work.Work;
import dev.berth.kit.ApiException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Unpacks each Work's objects once, fetching its companion Secrets from the hub. */
@Component
final class Contents {
    private record Unpacked(
            Work.Content from,
            @Nullable Portion portion,
            Work.@Nullable Hold hold,
            Map<ObjectRef.Id, Desired> objects,
            List<Desired> secrets) {}

    private final Link link;
    private final Map<String, Unpacked> byWork = new ConcurrentHashMap<>();

    Contents(Link link) {
        this.link = link;
    }

    /** Throws IllegalArgumentException if the Work is malformed: that must never read as "no objects". */
    Map<ObjectRef.Id, Desired> of(Work work) {
        Work.Content content = work.spec().content();
        if (content == null || content.inline().isEmpty() == content.overflow().isEmpty()) {
            throw new IllegalArgumentException("it is Active but has no payload");
        }
        Portion portion = work.spec().portion();
        String home = work.spec().placement().namespace();
        Unpacked known = byWork.get(work.metadata().name());
        if (known != null
                && known.from().equals(content)
                && Objects.equals(known.portion(), portion)
                && Objects.equals(known.hold(), work.spec().hold())) {
            return known.objects();
        }
        List<Desired> secrets = known != null && known.from().secrets().equals(content.secrets())
                ? known.secrets()
                : unpack(fetch(content.secrets()), home);
        List<Desired> others =
                unpack(content.overflow().isEmpty() ? List.of(content.inline()) : fetch(content.overflow()), home);
        Map<ObjectRef.Id, Desired> objects = new TreeMap<>();
        Stream.concat(others.stream(), secrets.stream()).forEach(object -> objects.put(object.id(), object));
        if (portion != null) {
            objects.values().removeIf(object -> portion.omits(object.ref()));
            objects.replaceAll((_, object) -> portion.concerns(object.ref()) ? shaped(object, portion::shape) : object);
        }
        // An autoscaler may carry out a cut before the workload's own write lands, and after the cut has been lifted.
        Stream.ofNullable(work.spec().hold())
                .filter(Work.Hold::governed)
                .flatMap(hold -> hold.pods().stream())
                .filter(pods -> pods.autoscaler() != null)
                .forEach(pods -> objects.computeIfPresent(
                        pods.object().id(), (_, object) -> shaped(object, Portion::keepClaims)));
        for (Cut cut : work.spec().cuts()) {
            objects.values().removeIf(object -> cut.omits(object.ref()));
            objects.replaceAll((_, object) -> cut.concerns(object.ref()) ? shaped(object, cut::shape) : object);
        }
        byWork.put(
                work.metadata().name(),
                new Unpacked(content, portion, work.spec().hold(), objects, secrets));
        return objects;
    }

    /**
     * For a pass over another Work, which must not fail for this one's fault. It waits while this one may yet be read, and
     * takes it to want nothing once it has been reported as failed altogether.
     */
    Map<ObjectRef.Id, Desired> ofNeighbour(Work work) {
        try {
            return of(work);
        } catch (IllegalArgumentException | ApiException e) {
            if (work.currentStatus()
                    .filter(status -> !status.message().isEmpty())
                    .isPresent()) {
                return Map.of();
            }
            throw new ApiException(0, "the Work " + work.metadata().name() + " cannot be read yet: " + e.getMessage());
        }
    }

    private static Desired shaped(Desired object, Consumer<ObjectNode> shape) {
        ObjectNode manifest = object.manifest();
        shape.accept(manifest);
        return new Desired(manifest, object.home());
    }

    void forget(String work) {
        byWork.remove(work);
    }

    private List<String> fetch(List<String> companions) {
        return companions.stream()
                .map(name -> Json.text(
                        link.hub().readImmutable(Kinds.SECRET.path(link.hubNamespace(), name)),
                        "/data/" + Payloads.KEY))
                .toList();
    }

    private static List<Desired> unpack(List<String> pieces, String home) {
        return Payloads.join(pieces).stream()
                .map(manifest -> new Desired(manifest, home))
                .toList();
    }
}

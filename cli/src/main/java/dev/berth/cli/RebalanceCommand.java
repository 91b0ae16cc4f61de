package dev.berth.cli;

import dev.berth.api.Texts;
import dev.berth.api.placement.Placement;
import dev.berth.api.placement.PlacementKey;
import dev.berth.api.placement.Policy;
import dev.berth.cli.hub.Hub;
import dev.berth.cli.hub.Placements;
import dev.berth.cli.hub.Previews;
import dev.berth.cli.view.Forecast;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "rebalance",
        description = "Pick and divide afresh at today's prices and room, after showing the moves and the saving.")
final class RebalanceCommand extends PreviewCommand {

    @Parameters(
            arity = "0..1",
            paramLabel = "PLACEMENT",
            description = ExplainCommand.NAME + " Default: all that would cost less.")
    private @Nullable String name;

    @Mixin
    private final Consent consent = new Consent();

    private record Offer(Placement placement, Forecast forecast) {}

    RebalanceCommand(Flags outer, Map<String, String> environment) {
        super(outer, environment);
    }

    @Override
    void run(Hub hub) {
        Placements placements = new Placements(hub);
        List<Offer> offers = name == null
                ? gaining(hub)
                : List.of(offer(hub, Hub.decode(placements.get(placementKey(name)), Placement.class)));
        print(offers.stream().map(Offer::forecast).toList());
        if (offers.stream().noneMatch(offer -> offer.forecast().moves())) {
            note(name == null ? "Nothing to move: no placement would cost less." : "Nothing to move.");
        } else if (consent.given("rebalance", this::note)) {
            for (Offer offer : offers) {
                placements.rebalance(offer.placement());
                note("Rebalancing. `berth status " + offer.placement().key() + "` shows how far it is.");
            }
        }
    }

    private Offer offer(Hub hub, Placement placement) {
        return new Offer(placement, ask(hub, Previews.Question.rebalancing(placement.key())));
    }

    /** Only a policy that chooses among the members that qualify can choose better. */
    private List<Offer> gaining(Hub hub) {
        List<Placement> choosing = readPlacements(hub, placement -> placement).stream()
                .filter(placement -> placement.spec().policy().divides()
                        || placement.spec().policy().placementType() == Policy.Type.PickN)
                .toList();
        List<Offer> offers = new ArrayList<>();
        List<Offer> moving = during(() -> "Planning placements: " + offers.size() + " of " + choosing.size(), () -> {
            choosing.forEach(placement -> offers.add(offer(hub, placement)));
            return offers.stream().filter(offer -> offer.forecast().moves()).toList();
        });
        List<PlacementKey> others = moving.stream()
                .filter(offer -> !offer.forecast().gains())
                .map(offer -> offer.placement().key())
                .toList();
        if (!others.isEmpty()) {
            note("Would move, but save nothing or fall short: " + Texts.some(others) + ". Name one to see its moves.");
        }
        return moving.stream().filter(offer -> offer.forecast().gains()).toList();
    }
}

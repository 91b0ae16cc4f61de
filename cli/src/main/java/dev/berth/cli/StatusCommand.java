package dev.berth.cli;

import dev.berth.api.placement.Placement;
import dev.berth.api.run.UpdateRun;
import dev.berth.cli.hub.Hub;
import dev.berth.cli.hub.Placements;
import dev.berth.cli.hub.Runs;
import dev.berth.cli.view.RunView;
import dev.berth.cli.view.StatusView;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "status", description = "Show how all placements are doing, or one on each of its members.")
final class StatusCommand extends ViewCommand {
    @Parameters(arity = "0..1", paramLabel = "PLACEMENT", description = NAME_OR_RUN)
    private @Nullable String name;

    StatusCommand(Flags outer, Map<String, String> environment) {
        super(outer, environment);
    }

    @Override
    void run(Hub hub) {
        Runs runs = new Runs(hub);
        if (name == null && printsData()) {
            printList(listPlacements(hub, object -> object), List::of);
        } else if (name == null) {
            List<StatusView.Row> rows = readPlacements(hub, StatusView.Row::of);
            List<UpdateRun> staged =
                    runs.visibleOf(rows.stream().map(StatusView.Row::bare).toList());
            print(Screen.lines(
                    Stream.concat(StatusView.table(rows, namespace()).stream(), RunView.table(staged).stream())
                            .toList()));
        } else if (isRun(name)) {
            ObjectNode object = runs.get(runKey(name));
            print(object, () -> RunView.of(Hub.decode(object, UpdateRun.class)).lines());
        } else {
            ObjectNode object = new Placements(hub).get(placementKey(name));
            print(object, () -> {
                Placement placement = Hub.decode(object, Placement.class);
                return Stream.concat(
                                StatusView.detail(placement).stream(),
                                RunView.sections(RunView.current(runs.visibleOf(List.of(placement)))).stream())
                        .toList();
            });
        }
    }
}

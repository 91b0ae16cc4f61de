package dev.berth.sandbox.bench;

import static java.util.Objects.requireNonNullElse;

import dev.berth.api.Texts;
import dev.berth.sandbox.Progress;
import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.SandboxOptions;
import dev.berth.sandbox.machine.SandboxException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "delivery",
        description =
                "A burst and single edits through Berth, beside writing the objects directly. Takes some 7 minutes.")
final class DeliveryBench implements Callable<Integer> {
    private static final int USUAL_MEMBERS = 10;

    private record Round(Driver.Burst berth, Driver.Burst floor, double edit, double editFloor) {}

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Option(names = "--members", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int members = USUAL_MEMBERS;

    @Option(
            names = "--shape",
            paramLabel = "SHAPE",
            split = ",",
            description = "Of ${COMPLETION-CANDIDATES}. Default: APPLICATIONS.")
    private List<Shape> shapes = List.of(Shape.APPLICATIONS);

    @Option(names = "--size", paramLabel = "N", description = "Applications (100), ConfigMaps (2,000) or CRDs (10).")
    private @Nullable Integer size;

    @Option(names = "--edits", paramLabel = "N", description = "In each round. Default: ${DEFAULT-VALUE}.")
    private int edits = 30;

    @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds = 3;

    @Override
    public Integer call() {
        if (rounds < 1 || edits < 0 || (size != null && size < 1)) {
            throw new SandboxException("--rounds and --size must be at least 1, and --edits at least 0.");
        }
        PrintWriter out = spec.commandLine().getOut();
        Figures figures = new Figures(out);
        try (Sandbox sandbox = Sandbox.up(SandboxOptions.of(members).bare(true).progress(new Progress(out)));
                Driver driver = new Driver(sandbox)) {
            out.printf(
                    """

                    Method
                      %s on %d cores, warmed up with 20 applications. Each figure is the median of %s.
                      16 threads create the objects on the hub. A burst lasts until every member's API server has them all.
                      An edit changes one ConfigMap, and lasts until every member has it.
                      The floor is this process writing each object to the hub and to every member itself.
                    """,
                    Texts.count(members, "bare member"),
                    Runtime.getRuntime().availableProcessors(),
                    Texts.count(rounds, "round"));
            for (Driver.Way way : Driver.Way.values()) {
                var _ = driver.burst(way, Shape.APPLICATIONS, 20);
            }
            shapes.forEach(shape -> measure(driver, shape, figures));
        }
        figures.requireAllMet();
        return 0;
    }

    private void measure(Driver driver, Shape shape, Figures figures) {
        int count = requireNonNullElse(size, shape.usualSize);
        boolean limited = members == USUAL_MEMBERS && shape == Shape.APPLICATIONS && count == shape.usualSize;
        List<Round> all = IntStream.range(0, rounds)
                .mapToObj(_ -> new Round(
                        driver.burst(Driver.Way.BERTH, shape, count),
                        driver.burst(Driver.Way.DIRECT, shape, count),
                        edits == 0 ? 0 : driver.edits(Driver.Way.BERTH, edits),
                        edits == 0 ? 0 : driver.edits(Driver.Way.DIRECT, edits)))
                .toList();
        figures.heading(shape + ", " + count);
        figures.show("The burst", Figures.median(all, round -> round.berth().seconds()), "s");
        figures.show("  its floor", Figures.median(all, round -> round.floor().seconds()), "s");
        figures.atMostIf(
                limited,
                2.3,
                "  the burst over its floor",
                Figures.median(
                        all, round -> round.berth().seconds() / round.floor().seconds()),
                "x");
        figures.show(
                "Until every placement says Applied",
                Figures.median(all, round -> round.berth().reported()),
                "s");
        figures.atMostIf(
                limited,
                4.4,
                "Hub writes per placement and member",
                Figures.median(all, round -> round.berth().hubWrites()),
                "");
        figures.atMostIf(
                limited,
                1.2,
                "Member writes per object",
                Figures.median(all, round -> round.berth().memberWrites()),
                "");
        figures.show(
                "  in the floor", Figures.median(all, round -> round.floor().memberWrites()), "");
        if (edits > 0) {
            figures.show("An edit", Figures.median(all, Round::edit), "ms");
            figures.show("  its floor", Figures.median(all, Round::editFloor), "ms");
            figures.atMostIf(
                    limited,
                    1.8,
                    "  an edit over its floor",
                    Figures.median(all, round -> round.edit() / round.editFloor()),
                    "x");
        }
    }
}

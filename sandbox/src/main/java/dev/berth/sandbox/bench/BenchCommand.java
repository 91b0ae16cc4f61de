package dev.berth.sandbox.bench;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The list of benchmarks. */
@Command(
        name = "bench",
        description = "Run a benchmark and print its method and figures. It fails if a figure is missed.",
        subcommands = {
            DeliveryBench.class,
            ScaleBench.class,
            FootprintBench.class,
            InventoryBench.class,
            CheckerBench.class,
            DecisionBench.class,
            DayTwoBench.class,
            QuotaBench.class,
            FitBench.class,
            ReplayBench.class,
            CliBench.class
        })
public final class BenchCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;
}

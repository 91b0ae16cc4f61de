package dev.berth.cli;

import dev.berth.api.Json;
import dev.berth.api.placement.Placement;
import dev.berth.api.placement.PlacementKey;
import dev.berth.cli.hub.Hub;
import dev.berth.cli.hub.Joiner;
import dev.berth.cli.hub.Placements;
import dev.berth.cli.hub.Runs;
import dev.berth.kit.Access;
import dev.berth.kit.ApiClient;
import dev.berth.kit.Remote;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A command that reads the hub and prints text or, with {@code -o}, data. */
abstract class HubCommand implements Runnable {
    static final String NAME_OR_RUN = ExplainCommand.NAME + " As run/NAME, a staged run.";

    private static final String RUN = "run/";

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Mixin
    private final Flags flags = new Flags();

    @SuppressWarnings("NullAway.Init") // Set before the command runs.
    private Screen screen;

    private final Flags outer;
    private final Map<String, String> environment;

    HubCommand(Flags outer, Map<String, String> environment) {
        this.outer = outer;
        this.environment = environment;
    }

    abstract void run(Hub hub);

    /** Runs the command, as a rule once. */
    void direct(Hub hub, Screen screen) {
        run(hub);
    }

    @Override
    public final void run() {
        flags.inherit(outer);
        try (Screen opened = new Screen(
                        spec.commandLine().getOut(), spec.commandLine().getErr());
                Hub hub = new Hub(Remote.HUB, access(), flags.requestTimeout(Hub.USUAL_TIMEOUT), opened)) {
            screen = opened;
            direct(hub, opened);
        }
    }

    private Access access() {
        return flags.access(environment);
    }

    /** Shows {@code what} as progress if the work takes long. */
    final <T> T during(String what, Supplier<T> work) {
        return during(() -> what, work);
    }

    final <T> T during(Supplier<String> what, Supplier<T> work) {
        return screen.during(what, work);
    }

    final boolean printsData() {
        return flags.output != null;
    }

    /** A client for watches, which follows the kubeconfig as it changes. The caller closes it. */
    final ApiClient watcher() {
        return ApiClient.connect(Remote.HUB, this::access);
    }

    /** The member that these flags choose, if they choose one. */
    final Optional<Joiner> member(MemberFlags member) {
        return member.open(flags.kubeconfig, namespace(), environment);
    }

    final Map<String, String> environment() {
        return environment;
    }

    final String namespace() {
        return flags.namespace();
    }

    /** Reads NAME or NAMESPACE/NAME. */
    final PlacementKey placementKey(String argument) {
        List<String> parts = List.of(argument.split("/", -1));
        if (parts.size() > 2 || parts.contains("")) {
            throw new ParameterException(spec.commandLine(), "'" + argument + "' is not NAME or NAMESPACE/NAME.");
        }
        if (parts.size() == 1) {
            return new PlacementKey(namespace(), argument);
        }
        if (!namespace().isEmpty() && !namespace().equals(parts.getFirst())) {
            throw new ParameterException(
                    spec.commandLine(),
                    argument + " is not in namespace " + namespace() + ". Give the namespace once.");
        }
        return new PlacementKey(parts.getFirst(), parts.getLast());
    }

    static boolean isRun(String argument) {
        return argument.startsWith(RUN);
    }

    /** Reads NAME or NAMESPACE/NAME, with or without run/ before it. */
    final Runs.Key runKey(String argument) {
        PlacementKey key = placementKey(isRun(argument) ? argument.substring(RUN.length()) : argument);
        return new Runs.Key(key.namespace(), key.name());
    }

    final void print(JsonNode data, Supplier<List<String>> text) {
        print(flags.output == null ? Screen.lines(text.get()) : flags.output.write(data));
    }

    /** For output that has one form only. */
    final void print(String text) {
        screen.print(text);
    }

    final RuntimeException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    final <T> void printList(List<ObjectNode> objects, Class<T> type, Function<List<T>, List<String>> view) {
        printList(objects, () -> view.apply(readable(objects, type)));
    }

    final void printList(List<ObjectNode> objects, Supplier<List<String>> text) {
        ObjectNode list = Json.object().put("apiVersion", "v1").put("kind", "List");
        list.putArray("items").addAll(objects);
        print(list, text);
    }

    /** One object that cannot be read is named, and hides none of the others. */
    final <T> List<T> readable(List<ObjectNode> objects, Class<T> type) {
        List<T> readable = new ArrayList<>();
        for (ObjectNode object : objects) {
            try {
                readable.add(Json.read(object, type));
            } catch (JacksonException _) {
                note(Hub.unreadable(object));
            }
        }
        return readable;
    }

    /** The placements that the flags ask for and the user may list. */
    final <T> List<T> listPlacements(Hub hub, Function<ObjectNode, T> keep) {
        Placements.Listing<T> listing = new Placements(hub).list(namespace(), keep);
        if (!listing.hidden().isEmpty()) {
            note("Not shown, as you may not list them: " + String.join(" and ", listing.hidden()) + ".");
        }
        return listing.objects();
    }

    /** What {@code keep} leaves of those that can be read. A large fleet's statuses hold a million conditions. */
    final <T> List<T> readPlacements(Hub hub, Function<Placement, T> keep) {
        return listPlacements(
                        hub,
                        object -> readable(List.of(object), Placement.class).stream()
                                .map(keep)
                                .toList())
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** To be thrown when a command has done only part of its job. */
    final RuntimeException failure(String message) {
        return new CommandLine.ExecutionException(spec.commandLine(), message);
    }

    final void note(String remark) {
        screen.note(remark);
    }
}

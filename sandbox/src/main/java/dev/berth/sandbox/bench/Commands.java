package dev.berth.sandbox.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.machine.Checkout;
import dev.berth.sandbox.machine.SandboxException;
import dev.berth.sandbox.machine.Tools;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times berth and kubectl as processes against a sandbox's hub. An empty {@code launcher} is this checkout's. */
record Commands(Sandbox sandbox, Path launcher) {
    static final String KUBECTL = "kubectl";
    static final String LAUNCHER = "The berth to time. Default: this checkout's.";

    /** From start to exit. */
    double seconds(String command) {
        return Stopwatch.seconds(() -> Tools.output("env", words(command)));
    }

    /** For a command that goes on running once it has printed. */
    double secondsToFirstLine(String command) {
        Stopwatch clock = new Stopwatch();
        try {
            Process process = new ProcessBuilder(Stream.concat(Stream.of("env"), words(command).stream())
                            .toList())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (BufferedReader output = process.inputReader(UTF_8)) {
                if (output.readLine() == null) {
                    throw new SandboxException(command + " ended without a result. Run it by hand to see why.");
                }
                return clock.seconds();
            } finally {
                process.destroy();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> words(String command) {
        List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
        if (command.startsWith(KUBECTL)) {
            words.add("--cache-dir=" + sandbox.dir().resolve("kubectl-cache"));
        } else {
            words.set(
                    0,
                    (launcher.toString().isEmpty() ? Checkout.root().resolve("berth") : launcher.toAbsolutePath())
                            .toString());
        }
        words.addFirst("KUBECONFIG=" + sandbox.kubeconfig("hub"));
        return words;
    }
}

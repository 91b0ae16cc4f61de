package dev.berth.sandbox.bench;

import static java.util.Objects.requireNonNull;

import dev.berth.sandbox.Sandbox;
import dev.berth.sandbox.machine.Disk;
import dev.berth.sandbox.machine.SandboxException;
import dev.berth.sandbox.machine.Tools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** Measures a running JVM from outside. */
record Jvm(long pid) {
    static Jvm of(Sandbox sandbox, String part) {
        return new Jvm(sandbox.pid(part)
                .orElseThrow(() -> new SandboxException(part + " has ended. See " + sandbox.log(part) + ".")));
    }

    /** Of all its threads, the collector's and the compiler's included. */
    Duration cpu() {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().totalCpuDuration())
                .orElseThrow(this::gone);
    }

    /** Forces a full collection. */
    double liveHeapMib() {
        return number(Tools.output("jcmd", List.of(String.valueOf(pid), "GC.class_histogram")), "^Total +\\d+ +(\\d+)")
                / (1 << 20);
    }

    double residentMib() {
        return statusMib("VmRSS");
    }

    double peakResidentMib() {
        return statusMib("VmHWM");
    }

    private double statusMib(String field) {
        return number(Disk.read(Path.of("/proc/" + pid + "/status")).orElse(""), "^" + field + ":\\s+(\\d+) kB") / 1024;
    }

    private double number(String text, String pattern) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .findFirst()
                .map(match -> Double.valueOf(requireNonNull(match.group(1))))
                .orElseThrow(this::gone);
    }

    private SandboxException gone() {
        return new SandboxException(
                "Process " + pid + " ended while it was measured. Check the machine's free memory.");
    }
}

package dev.berth.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.berth.sandbox.dist.Jars;
import dev.berth.sandbox.dist.Service;
import dev.berth.sandbox.dist.Training;
import dev.berth.sandbox.dist.Trees;
import dev.berth.sandbox.machine.Checkout;
import dev.berth.sandbox.machine.Disk;
import dev.berth.sandbox.machine.Parallel;
import dev.berth.sandbox.machine.SandboxException;
import dev.berth.sandbox.machine.Tools;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Start-up caches like the images', for this JVM and the present jars. Training takes about as long as five starts, so
 * it waits until a second sandbox starts from the same build.
 *
 * @param build names all that a service's cache holds for
 * @param train writes a service's cache to the path
 */
record StartupCaches(Path folder, Function<Service, String> build, BiConsumer<Service, Path> train) {
    static StartupCaches ofThisBuild() {
        Path folder = Optional.ofNullable(System.getProperty("berth.sandbox.startup-caches"))
                .map(Path::of)
                .orElseGet(() -> Checkout.root().resolve("sandbox/target/startup-caches"));
        return new StartupCaches(
                folder,
                StartupCaches::fingerprint,
                (service, cache) -> Training.service(service, Tools.java(), Checkout.jar(service.module), cache));
    }

    /** The flag that uses the service's cache, if it has one. */
    List<String> flags(Service service) {
        Path cache = file(service, ".aot");
        return Files.isRegularFile(cache) ? List.of("-XX:AOTCache=" + cache) : List.of();
    }

    /** Notes that this sandbox starts from the build, and makes the missing caches if another has done so before. */
    void noteUseBy(String sandbox) {
        try {
            Parallel.forEach(List.of(Service.values()), service -> noteUseBy(sandbox, service));
        } catch (SandboxException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw e;
            }
            System.err.println("Going on without a start-up cache. " + e.getMessage());
        }
    }

    private void noteUseBy(String sandbox, Service service) {
        Path note = file(service, ".used-by");
        Optional<String> earlier = Disk.read(note);
        if (!flags(service).isEmpty() || earlier.equals(Optional.of(sandbox))) {
            return;
        }
        Disk.write(note, sandbox);
        forgetOtherBuilds(service);
        if (earlier.isPresent()) {
            make(service);
        }
    }

    void makeMissing() {
        Parallel.forEach(List.of(Service.values()), service -> {
            Disk.write(file(service, ".used-by"), "");
            forgetOtherBuilds(service);
            make(service);
        });
    }

    private void make(Service service) {
        if (flags(service).isEmpty()) {
            System.err.println("Making a start-up cache for " + service.module + " (once for each build)");
            // Another sandbox may be starting, and must not see half a cache.
            Path draft = file(service, "." + UUID.randomUUID() + ".part");
            train.accept(service, draft);
            Trees.move(draft, file(service, ".aot"));
        }
    }

    private void forgetOtherBuilds(Service service) {
        String present = file(service, "").toString();
        Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Stream::of)
                .filter(file -> file.getName().startsWith(service.module + "-")
                        && !file.getPath().startsWith(present))
                .map(File::toPath)
                .forEach(Disk::delete);
    }

    private Path file(Service service, String suffix) {
        return folder.resolve(service.module + "-" + build.apply(service) + suffix);
    }

    private static String fingerprint(Service service) {
        Path jar = Checkout.jar(service.module);
        String jars = Stream.concat(Stream.of(jar), Jars.libraries(jar).stream().map(jar::resolveSibling))
                .map(Path::toFile)
                .map(file -> file.getName() + " " + file.length() + " " + file.lastModified())
                .collect(Collectors.joining("\n"));
        String all = String.join(
                "\n", Tools.java() + " " + Runtime.version(), service.jvmFlags().toString(), jars);
        return UUID.nameUUIDFromBytes(all.getBytes(UTF_8)).toString();
    }
}

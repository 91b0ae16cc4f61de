package dev.berth.sandbox;

import dev.berth.sandbox.cluster.ControlPlane;
import dev.berth.sandbox.cluster.Credentials;
import dev.berth.sandbox.machine.Checkout;
import dev.berth.sandbox.machine.Disk;
import dev.berth.sandbox.machine.Guard;
import dev.berth.sandbox.machine.Loopback;
import dev.berth.sandbox.machine.Processes;
import dev.berth.sandbox.machine.SandboxException;
import dev.berth.sandbox.machine.Tools;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A real fleet on loopback: a hub, its members, the engine and the agents.
 *
 * <p>A <i>cluster</i> is {@code hub} or {@code member-N}. A <i>part</i> is a cluster, {@code engine}, {@code engine-2} if there is a standby, {@code agents}
 * or, where each agent has its own process, {@code agent-member-N}. Failures are {@link SandboxException}s.
 */
public final class Sandbox implements AutoCloseable {
    private final Layout layout;
    private final Processes processes;
    private final Services services;
    private volatile @Nullable Guard guard;

    private Sandbox(Layout layout) {
        this.layout = layout;
        processes = new Processes(layout.dir());
        services = new Services(layout, processes);
    }

    /** Returns when all members have joined. The sandbox ends with this JVM, however it dies, until {@link #detach}. */
    public static Sandbox up(SandboxOptions options) {
        List<Node> nodes = Startup.check(options);
        int firstPort = Loopback.freePorts(Layout.portsFor(options.members));
        AzurePlan azure = options.azure == null ? null : AzurePlan.of(options.azure, nodes);
        Plan plan = new Plan(
                options.members,
                options.bare,
                options.agentProcesses,
                options.dir == null,
                firstPort,
                azure,
                options.standby,
                options.empty,
                options.audit);
        Path dir = options.dir == null ? SandboxDirectory.temporary() : options.dir;
        Sandbox sandbox = new Sandbox(new Layout(dir.toAbsolutePath().normalize(), plan));
        SandboxDirectory.claim(sandbox.layout, sandbox::postGuard);
        try {
            new Startup(sandbox.layout, sandbox.processes, options.progress).run(nodes, options.clustersOnly);
            return sandbox;
        } catch (RuntimeException | Error failure) {
            // Even a temporary directory stays, since the message points at its logs.
            sandbox.killAll();
            throw failure;
        }
    }

    /** A sandbox that someone else brought up. Closing it leaves it running. */
    public static Sandbox open(Path dir) {
        Plan plan = Plan.read(dir)
                .orElseThrow(() -> new SandboxException(
                        "There is no sandbox in " + dir + ". Give the --dir that `sandbox up` was given."));
        return new Sandbox(new Layout(dir.toAbsolutePath().normalize(), plan));
    }

    public Path dir() {
        return layout.dir();
    }

    public List<String> members() {
        return Layout.memberNames(layout.plan().members());
    }

    /** The admin's kubeconfig. */
    public Path kubeconfig(String cluster) {
        return cluster(cluster).credentials().admin();
    }

    /** A new admin client, which the caller closes. It does not retry. */
    public KubernetesClient client(String cluster) {
        return cluster(cluster).client();
    }

    /** The etcd that holds the cluster's objects, under the prefix {@code /<cluster>}. */
    public URI etcd(String cluster) {
        return cluster(cluster).etcd().url();
    }

    public Credentials credentials(String cluster) {
        return cluster(cluster).credentials();
    }

    /** Needs {@link SandboxOptions#audit}. */
    public Path auditLog(String member) {
        return layout.audit(member).log();
    }

    public List<String> engines() {
        return layout.engines();
    }

    public Path engineKubeconfig() {
        return engineKubeconfig(Layout.ENGINE);
    }

    public Path engineKubeconfig(String engine) {
        return layout.engineKubeconfig(engine);
    }

    public Path agentHubKubeconfig(String member) {
        return layout.agentHubKubeconfig(number(member));
    }

    public Path agentMemberKubeconfig(String member) {
        return layout.member(number(member)).credentials().kubeconfig(Layout.AGENT_ACCOUNT);
    }

    public URI engineActuator() {
        return engineActuator(Layout.ENGINE);
    }

    /** Of {@code engine} or {@code engine-2}. */
    public URI engineActuator(String engine) {
        return layout.engineActuator(engine);
    }

    public URI agentActuator(String member) {
        return layout.agentActuator(number(member));
    }

    /** Empty while the part is stopped. A cluster's is its API server's; that of separate agents is the first one's. */
    public Optional<Long> pid(String part) {
        return processes.pid(Part.named(part, layout).processes(layout).getFirst());
    }

    /** The log of the process that {@link #pid} names. */
    public Path log(String part) {
        return processes.log(Part.named(part, layout).processes(layout).getFirst());
    }

    /** A kill -9. Data and ports stay. */
    public void stop(String part) {
        List<String> names = Part.named(part, layout).processes(layout);
        processes.kill(names);
        names.stream().map(layout::pidFile).filter(layout.pidFiles()::contains).forEach(Disk::delete);
    }

    /** Starts what is not running of the part, and returns when it is ready. */
    public void start(String part) {
        startWithoutWaiting(part);
        switch (Part.named(part, layout)) {
            case Part.Engine(String name) -> services.awaitEngine(name);
            case Part.Agents(List<Integer> numbers) -> services.awaitAgents(numbers);
            case Part.Hub _, Part.Member _ -> cluster(part).awaitReady(processes);
        }
    }

    /** A cluster with controllers still waits for its API server, since they cannot start before it. */
    public void startWithoutWaiting(String part) {
        switch (Part.named(part, layout)) {
            case Part.Engine(String name) -> services.startEngine(name);
            case Part.Agents(List<Integer> numbers) -> services.startAgents(numbers);
            case Part.Hub() -> layout.hub().start(processes);
            case Part.Member(int number) -> {
                layout.member(number).start(processes);
                services.startKubelets();
            }
        }
    }

    /** Gives the services' later starts the caches that the images have. */
    public void makeStartupCaches() {
        StartupCaches.ofThisBuild().makeMissing();
    }

    /** Puts a hub with only the chart in it on the old one's port. Engine and agents are left as they are. */
    public void replaceHub() {
        stop(Layout.HUB);
        Disk.delete(layout.hub().etcd().data());
        startup().startHub();
        layout.hub().awaitReady(processes);
    }

    /** Creates the member's MemberCluster as {@link #up} does, or sets those fields again. Does not wait. */
    public void createMemberCluster(String member) {
        try (KubernetesClient hub = layout.hub().client()) {
            new MemberClusters(hub).create(number(member), layout.plan().azure());
        }
    }

    /** Returns when the member's MemberCluster is Joined and Healthy. */
    public void awaitJoined(String member) {
        startup().awaitJoined(List.of(number(member)));
    }

    /** Lets the sandbox outlive this JVM, and {@link #close}. */
    public void detach() {
        Guard posted = guard;
        guard = null;
        if (posted != null) {
            posted.dismiss();
        }
    }

    /** Ends every process. Data and logs stay, unless the directory is a temporary one. */
    public void down() {
        killAll();
        if (layout.plan().temporary()) {
            SandboxDirectory.remove(layout);
        }
    }

    /** Brings the sandbox down, unless it was opened or detached. */
    @Override
    public void close() {
        if (guard != null) {
            down();
        }
    }

    private void killAll() {
        processes.kill(layout.processes());
        layout.pidFiles().forEach(Disk::delete);
        detach();
    }

    private void postGuard() {
        String jar = Checkout.jar("sandbox").toString();
        guard = new Guard(
                processes,
                this::down,
                Tools.java(Services.SMALL_JVM, "-jar", jar, "sandbox", "down", "--dir=" + dir()));
    }

    private Startup startup() {
        return new Startup(layout, processes, _ -> {});
    }

    private ControlPlane cluster(String name) {
        return name.equals(Layout.HUB) ? layout.hub() : layout.member(number(name));
    }

    private int number(String member) {
        if (!members().contains(member)) {
            throw new SandboxException("The sandbox has no member \"%s\". It has %s.".formatted(member, members()));
        }
        return members().indexOf(member) + 1;
    }
}

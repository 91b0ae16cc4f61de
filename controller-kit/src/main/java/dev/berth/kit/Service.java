package dev.berth.kit;

import dev.berth.api.Version;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.actuate.info.InfoContributor;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.BoundConfigurationProperties;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The Spring set-up that the hub and the agent share: the Actuator, and start-up in the background. */
@Configuration(proxyBeanMethods = false)
public class Service {
    private static final Map<String, Object> DEFAULTS = Map.ofEntries(
            Map.entry("spring.main.banner-mode", "off"),
            Map.entry("spring.threads.virtual.enabled", "true"),
            Map.entry("spring.main.keep-alive", "true"),
            // It warns on every request of a header that it sets itself.
            Map.entry("logging.level.com.azure.core.http.jdk.httpclient", "error"),
            // At debug it would print tokens and Secrets.
            Map.entry("logging.level.org.apache.hc", "warn"),
            // In a pod Spring would otherwise believe any caller's X-Forwarded-For.
            Map.entry("server.forward-headers-strategy", "none"),
            Map.entry("management.endpoints.web.exposure.include", "health,info,loggers,prometheus"),
            Map.entry("management.observations.enable.http", "false"),
            Map.entry("management.endpoint.health.probes.enabled", "true"),
            Map.entry("management.endpoint.health.group.liveness.include", "livenessState,watchLoops"),
            Map.entry("management.endpoint.health.group.readiness.include", "readinessState,watchStreams"),
            Map.entry("management.endpoint.health.group.liveness.show-details", "always"),
            Map.entry("management.endpoint.health.group.readiness.show-details", "always"));

    /**
     * A service's start. Both steps come once every essential watch has a complete list, and may block.
     *
     * @param warmUp fills caches and writes nothing, since a standby runs it too
     * @param work starts the workers, in the leader only
     */
    public record Startup(Runnable warmUp, Runnable work) {}

    public static ConfigurableApplicationContext start(Class<?> application, String... args) {
        return new SpringApplicationBuilder(application, Service.class)
                .main(application)
                .properties(DEFAULTS)
                .run(args);
    }

    @Bean
    Watches watches() {
        return new Watches();
    }

    @Bean
    Meters meters(MeterRegistry registry) {
        return new Meters(registry);
    }

    @Bean
    LocalChanges localChanges() {
        return new LocalChanges();
    }

    @Bean
    HealthIndicator watchLoops(Watches watches) {
        return () -> health(watches.deadLoops());
    }

    @Bean
    HealthIndicator watchStreams(Watches watches) {
        return () -> health(watches.unready());
    }

    private static Health health(List<String> problems) {
        return problems.isEmpty()
                ? Health.up().build()
                : Health.down().withDetail("problems", problems).build();
    }

    @Bean
    InfoContributor about(Optional<Leadership> leadership) {
        return info -> {
            info.withDetail("version", Version.CURRENT)
                    .withDetail("java", Runtime.version().toString());
            leadership.ifPresent(election -> info.withDetail("role", election.leading() ? "leader" : "standby"));
        };
    }

    /** The probes answer while a cluster is still out of reach. */
    @Bean
    SmartLifecycle backgroundStart(
            Watches watches,
            Startup startup,
            Optional<Leadership> leadership,
            ApplicationArguments arguments,
            BoundConfigurationProperties bound) {
        return new SmartLifecycle() {
            private volatile @Nullable Thread thread;

            @Override
            public void start() {
                KnownSettings.check(arguments.getOptionNames(), bound.getAll().keySet());
                thread = Threads.start("startup", () -> run(watches, startup, leadership));
            }

            @Override
            public void stop() {
                Optional.ofNullable(thread).ifPresent(Thread::interrupt);
                thread = null;
                leadership.ifPresent(Leadership::close);
                watches.close();
            }

            @Override
            public boolean isRunning() {
                return thread != null;
            }
        };
    }

    private static void run(Watches watches, Startup startup, Optional<Leadership> leadership) {
        // A restarted leader that took its Lease back at once would keep a warm standby waiting while it lists.
        leadership.filter(election -> !election.hasStandby()).ifPresent(Leadership::start);
        watches.startEssential();
        startup.warmUp().run();
        leadership.filter(Leadership::hasStandby).ifPresent(Leadership::start);
        leadership.ifPresent(election -> {
            election.onStandingBy(watches::working);
            watches.catchUpWith(election.awaitElected());
        });
        startup.work().run();
        watches.working();
    }
}

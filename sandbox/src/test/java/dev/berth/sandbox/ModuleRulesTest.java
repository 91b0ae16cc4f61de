package dev.berth.sandbox;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of docs/architecture.md. They live here because this module sees all the others. */
class ModuleRulesTest {
    private static final JavaClasses BERTH = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.berth");
    private static final String[] PURE = {"dev.berth.scheduler..", "dev.berth.engine.plan.."};

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            api         | io.fabric8.kubernetes.api.model io.fabric8.generator.annotation tools.jackson com.fasterxml.jackson.annotation
            scheduler   | dev.berth.api io.fabric8.kubernetes.api.model tools.jackson
            properties  | dev.berth.api dev.berth.scheduler tools.jackson com.azure reactor org.reactivestreams com.github.benmanes.caffeine javax.net.ssl
            kit         | dev.berth.api io.fabric8 tools.jackson org.snakeyaml org.slf4j org.springframework io.micrometer jakarta.servlet javax.net.ssl org.apache.hc
            engine      | dev.berth.api dev.berth.scheduler dev.berth.properties dev.berth.kit tools.jackson org.slf4j org.springframework io.micrometer io.fabric8.kubernetes.api.model javax.crypto com.github.benmanes.caffeine
            engine.plan | dev.berth.api dev.berth.scheduler dev.berth.engine.hub
            agent       | dev.berth.api dev.berth.scheduler dev.berth.properties dev.berth.kit tools.jackson org.slf4j org.springframework
            cli         | dev.berth.api dev.berth.kit io.fabric8 tools.jackson org.snakeyaml picocli org.slf4j com.sun.net.httpserver
            """)
    void eachModuleUsesOnlyWhatItMay(String module, String mayUse) {
        String own = "dev.berth." + module;
        String[] allowed = Stream.of((own + " java org.jspecify " + mayUse).split(" ", -1))
                .map(name -> name + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage(own + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(BERTH);
    }

    @Test
    void decisionsUseNoThreadsFilesNetworkClockOrChance() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(util\\.concurrent\\.|net\\.|nio\\.file\\.|lang\\.(Thread|System)$|time\\.(Clock|InstantSource)|util\\.Random).*")
                .orShould()
                .callMethodWhere(target(name("now")).and(target(owner(resideInAnyPackage("java.time..")))))
                .check(BERTH);
    }

    @Test
    void onlyTheCapacityCheckerUsesTheAzureSdk() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.berth.properties.azure..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.azure..", "reactor..")
                .check(BERTH);
    }

    @Test
    void onlyThePrunerDeletesPlacedObjects() {
        noClasses()
                .that()
                .resideInAPackage("dev.berth.agent..")
                .and()
                .haveNameNotMatching(".*\\.(Pruner|Ledgers)")
                .should()
                .callMethodWhere(target(name("delete")).and(target(owner(name("dev.berth.kit.ApiClient")))))
                .check(BERTH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine", "agent"})
    void aServicesPackagesFormNoCycle(String service) {
        slices().matching("dev.berth." + service + ".(*)..")
                .should()
                .beFreeOfCycles()
                .check(BERTH);
    }
}

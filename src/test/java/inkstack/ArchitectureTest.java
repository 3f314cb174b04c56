package inkstack;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import inkstack.document.Sprite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Enforces the package dependency table in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses MAIN_CLASSES = new ClassFileImporter()
            .importUrl(Sprite.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packageDependenciesMatchDocumentation() throws IOException {
        Map<String, List<String>> allowedDependencies = new HashMap<>();
        for (String line : Files.readAllLines(Path.of("docs/architecture.md"))) {
            if (line.matches("\\| `[a-z]+` \\|.*\\|.*\\|")) {
                String[] cells = line.replace("`", "").split("\\s*\\|\\s*", -1);
                allowedDependencies.put(
                        cells[1], cells[3].equals("nothing") ? List.of() : List.of(cells[3].split(", ", -1)));
            }
        }
        assertThat(MAIN_CLASSES.stream().map(type -> type.getPackageName().split("\\.", -1)[1]))
                .hasSameElementsAs(allowedDependencies.keySet());
        for (String name : allowedDependencies.keySet()) {
            Set<String> reachablePackages =
                    findReachablePackages(name, allowedDependencies).collect(Collectors.toSet());
            String[] forbidden = allowedDependencies.keySet().stream()
                    .filter(other -> !reachablePackages.contains(other))
                    .map(other -> "inkstack." + other + "..")
                    .toArray(String[]::new);
            if (forbidden.length > 0) {
                noClasses()
                        .that()
                        .resideInAPackage("inkstack." + name + "..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(forbidden)
                        .check(MAIN_CLASSES);
            }
        }
    }

    private static Stream<String> findReachablePackages(String name, Map<String, List<String>> allowedDependencies) {
        return Stream.concat(
                Stream.of(name),
                allowedDependencies.get(name).stream()
                        .flatMap(dependency -> findReachablePackages(dependency, allowedDependencies)));
    }

    @Test
    void packagesHaveNoCyclesAtAnyDepth() {
        for (String pattern : List.of("inkstack.(*)..", "inkstack.(*).(*)..", "inkstack.(**)")) {
            slices().matching(pattern).should().beFreeOfCycles().check(MAIN_CLASSES);
        }
    }

    @Test
    void swingIsConfinedToUiAndApp() {
        noClasses()
                .that()
                .resideOutsideOfPackages("inkstack.ui..", "inkstack.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "com.formdev..", "net.miginfocom..")
                .check(MAIN_CLASSES);
    }

    @Test
    void engineJarIsSelfContained() {
        String[] engine = {
            "inkstack.util..",
            "inkstack.color..",
            "inkstack.raster..",
            "inkstack.scene..",
            "inkstack.document..",
            "inkstack.parameter..",
            "inkstack.scenegraph",
            "inkstack.scenegraph.asset..",
            "inkstack.scenegraph.runtime..",
            "inkstack.scenegraph.render..",
            "inkstack.io.core..",
            "inkstack.io.image..",
            "inkstack.io.aseprite.."
        };
        String[] libraries = {
            "java.lang..",
            "java.util..",
            "java.io..",
            "java.nio..",
            "java.math..",
            "java.text..",
            "java.time..",
            "com.google.gson..",
            "org.joml..",
            "de.javagl..",
            "org.jspecify.."
        };
        DescribedPredicate<JavaClass> inEngineJar = resideInAnyPackage(engine);
        classes()
                .that(inEngineJar)
                .should()
                .onlyDependOnClassesThat(inEngineJar.or(resideInAnyPackage(libraries)))
                .check(MAIN_CLASSES);
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(MAIN_CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(MAIN_CLASSES.stream()
                        .filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                        .map(type -> type.getPackageName()))
                .isEmpty();
    }
}

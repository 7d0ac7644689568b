package dumbo;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

  /** From the outside in. A package may use those of later ranks, and none of its own rank. */
  private static final List<List<String>> RANKS =
      List.of(
          List.of("cli"),
          List.of("local", "classroom"),
          List.of("lambda"),
          List.of("http", "upload"),
          List.of("api"),
          List.of("input", "check"),
          List.of("request"),
          List.of("engine"));

  @Test
  void importsPointOneWayAndEveryPackageHasARank() {
    var layers =
        layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .ensureAllClassesAreContainedInArchitecture();
    for (int rank = RANKS.size() - 1; rank >= 0; rank--) {
      String[] inner = RANKS.stream().skip(rank + 1).flatMap(List::stream).toArray(String[]::new);
      for (String name : RANKS.get(rank)) {
        var layer = layers.layer(name).definedBy("dumbo." + name + "..").whereLayer(name);
        layers =
            inner.length == 0 ? layer.mayNotAccessAnyLayer() : layer.mayOnlyAccessLayers(inner);
      }
    }
    layers.check(PRODUCT);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("dumbo.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void solvingKnowsNothingOfChecking() {
    noClasses()
        .that()
        .resideInAnyPackage("dumbo.input..", "dumbo.engine..", "dumbo.upload..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dumbo.check..")
        .check(PRODUCT);
  }

  @Test
  void anOutputIsReadWithoutTheTruth() {
    noClasses()
        .that()
        .resideInAPackage("dumbo.check.output")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "dumbo.engine..", "dumbo.check", "dumbo.check.judge", "dumbo.check.mistake")
                .and(not(simpleName("Watch"))))
        .check(PRODUCT);
  }

  @Test
  void theEngineKnowsNoJsonNoIoAndNoAws() {
    classes()
        .that()
        .resideInAPackage("dumbo.engine..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dumbo.engine..",
            "java.lang",
            "java.lang.invoke",
            "java.lang.runtime",
            "java.math",
            "java.nio.charset",
            "java.util",
            "java.util.function",
            "org.jspecify..",
            "") // Arrays of primitives.
        .check(PRODUCT);
    noClasses()
        .that()
        .resideInAPackage("dumbo.engine..")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(PRODUCT);
  }

  @Test
  void onlyTheHandlerAndItsStandInsKnowLambda() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dumbo.lambda", "dumbo.local")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.amazonaws..")
        .check(PRODUCT);
  }
}

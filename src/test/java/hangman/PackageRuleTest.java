package hangman;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PackageRuleTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("hangman");

  private static final Map<String, String> MAY_IMPORT =
      Map.ofEntries(
          Map.entry("", "desktop cli solo assignment"),
          Map.entry(
              "desktop",
              "daily assignment places settings match text tournament bots arena solo progress engine store players words game"),
          Map.entry(
              "cli",
              "daily assignment match text tournament bots arena solo progress engine store players words game"),
          Map.entry(
              "places", "daily text settings match solo progress engine store players words game"),
          Map.entry("daily", "match solo store game"),
          Map.entry("assignment", "match solo store words game"),
          Map.entry("settings", "match solo players game"),
          Map.entry("match", "solo progress engine store players words game"),
          Map.entry(
              "text",
              "daily assignment match tournament bots arena solo progress engine store players words game"),
          Map.entry("tournament", "bots arena players words game"),
          Map.entry("bots", "players game"),
          Map.entry("arena", "players words game"),
          Map.entry("solo", "progress store players words game"),
          Map.entry("progress", "store players words game"),
          Map.entry("engine", "players words game"),
          Map.entry("store", "words game"),
          Map.entry("players", "words game"),
          Map.entry("words", "game"),
          Map.entry("game", ""));

  @Test
  void importsPointDown() {
    for (JavaClass from : CLASSES) {
      List<String> allowed = List.of((layer(from) + " " + MAY_IMPORT.get(layer(from))).split(" "));
      assertThat(from.getDirectDependenciesFromSelf())
          .filteredOn(
              dependency -> dependency.getTargetClass().getPackageName().startsWith("hangman"))
          .allMatch(dependency -> allowed.contains(layer(dependency.getTargetClass())));
    }
  }

  private static String layer(JavaClass type) {
    return type.getPackageName().replaceFirst("^hangman\\.?(\\w*).*", "$1");
  }

  @Test
  void onlyTheDesktopUsesSwing() {
    noClasses()
        .that()
        .resideOutsideOfPackage("hangman.desktop..")
        .and()
        .doNotHaveSimpleName("Launcher")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.awt..", "javax.swing..")
        .check(CLASSES);
  }

  @Test
  void nothingUsesTheNetworkOrJavaFx() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.net..", "javax.net..", "javafx..")
        .check(CLASSES);
  }
}

package hangman.messages;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.text.DailyWording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TranslationsTest {
  private static final Pattern DETAIL = Pattern.compile("\\{(\\d)");
  private static final Pattern PLURAL = Pattern.compile("\\{\\d#((?:[^{}]|\\{\\d})*)}");

  @AfterEach
  void speakEnglish() {
    Messages.speak(WindowLanguage.ENGLISH);
  }

  /** Everything but the terminal's own messages. */
  private static Properties english() {
    Properties all = Translation.load("messages");
    Translation.LATER.stream()
        .filter(name -> !name.equals("terminal"))
        .forEach(name -> all.putAll(Translation.load(name)));
    return all;
  }

  private static Set<String> details(String template) {
    return DETAIL
        .matcher(template)
        .results()
        .map(found -> found.group(1))
        .collect(Collectors.toSet());
  }

  @ParameterizedTest
  @EnumSource
  void everyMessageIsThereWithItsDetailsItsPluralFormsAndItsColumns(WindowLanguage windowLanguage) {
    Properties english = english();
    Properties own =
        windowLanguage == WindowLanguage.ENGLISH
            ? english
            : Translation.load("translations/" + windowLanguage.tag());
    assertThat(own.stringPropertyNames())
        .containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
    for (String key : english.stringPropertyNames()) {
      String template = own.getProperty(key);
      assertThat(details(template)).as(key).isEqualTo(details(english.getProperty(key)));
      PLURAL
          .matcher(template)
          .results()
          .forEach(
              forms ->
                  assertThat(forms.group(1).split("\\|", -1))
                      .as(key)
                      .hasSize(windowLanguage == WindowLanguage.RUSSIAN ? 3 : 2));
      assertThat(Template.fill(template, windowLanguage, "1,2,3,4,5,6,7,8,9,10".split(",")))
          .as(key)
          .doesNotContain("{", "}");
      if (key.endsWith("columns")) {
        assertThat(template.split(",", -1))
            .as(key)
            .hasSameSizeAs(english.getProperty(key).split(",", -1));
      }
    }
  }

  @Test
  void everyKeyThatTheCodeNamesIsThereAndOnlyTheTerminalUsesTheTerminals() throws IOException {
    Pattern named =
        Pattern.compile(
            "(?:Messages\\.(?:get|count)|Ui\\.(?:button|primaryButton|checkBox|page)|Note\\.of)\\(\\s*\"([^\"]+)\"\\s*[,)]");
    Properties window = english();
    Properties terminal = Translation.load("terminal");
    try (Stream<Path> files = Files.walk(Path.of("src", "main", "java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        boolean inWindow = file.toString().matches(".*(desktop|places).*");
        assertThat(named.matcher(Files.readString(file)).results().map(found -> found.group(1)))
            .as(file.toString())
            .allMatch(key -> window.containsKey(key) || (!inWindow && terminal.containsKey(key)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ENGLISH,0,b",
    "ENGLISH,1,a",
    "FRENCH,0,a",
    "FRENCH,2,b",
    "RUSSIAN,21,a",
    "RUSSIAN,11,c",
    "RUSSIAN,1 024,b",
    "RUSSIAN,112,c",
    "RUSSIAN,0,c"
  })
  void aCountTakesItsLanguagesForm(WindowLanguage windowLanguage, String count, String form) {
    assertThat(Template.fill("{0#{0} a|{0} b|{0} c}.", windowLanguage, count))
        .isEqualTo(count + " " + form + ".");
  }

  @Test
  void aDetailIsNeverReadAsATemplate() {
    assertThat(Template.fill("{0} {1}", WindowLanguage.ENGLISH, "{1}", "{9#")).isEqualTo("{1} {9#");
  }

  @Test
  void numbersAndDatesAreWrittenAsEachLanguageDoes() {
    Messages.speak(WindowLanguage.GERMAN);
    assertThat(Messages.number(12_345) + " " + Messages.percent(0.125, 1))
        .isEqualTo("12.345 12,5\u00A0%");
    assertThat(DailyWording.date(LocalDate.of(2026, 3, 1))).isEqualTo("Sonntag, 1. März 2026");
  }
}

package hangman.desktop.settings;

import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Ui;
import hangman.game.Motif;
import hangman.game.Rules;
import hangman.match.Clues;
import hangman.messages.Messages;
import hangman.messages.WindowLanguage;
import hangman.play.Languages;
import hangman.play.UsualWords;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.text.Wording;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** The settings. Each takes effect at once, or from the next match if it changes the rules. */
public final class SettingsScreen extends Screen {
  private final Preferences preferences;
  private final JPanel grid =
      Ui.panel("insets 0, wrap 2, fill, gap 22 2", "[0:0, grow, fill][0:0, grow, fill]", "");

  public SettingsScreen(Preferences preferences) {
    this.preferences = preferences;
    List<String> windowLanguages =
        Stream.of(WindowLanguage.values()).map(WindowLanguage::tag).toList();
    List<Integer> lives = IntStream.rangeClosed(Rules.MIN_LIVES, Rules.MAX_LIVES).boxed().toList();
    add(
        choice(
            "settings.window",
            Setting.WINDOW_LANGUAGE,
            windowLanguages,
            tag -> WindowLanguage.of(tag).ownName()));
    add(
        choice(
                "settings.words",
                Setting.WORDS_LANGUAGE,
                Wording.languagesWithWords(),
                Wording::language)
            .onChoice(tag -> Languages.chooseWords(preferences, tag)));
    add(young());
    add(unlessYoung(either("settings.letters", Setting.SMALL_LETTERS)));
    add(unlessYoung(choice("settings.lives", Setting.LIVES, lives, String::valueOf)));
    add(unlessYoung(either("settings.rules", Setting.STRICT)));
    add(either("settings.accents", Setting.EXACT_ACCENTS));
    add(choice("settings.clues", Setting.CLUES, List.of(Clues.values()), Wording::of));
    add(
        unlessYoung(
            choice("settings.picture", Setting.PICTURE, List.of(Motif.values()), Wording::of)));
    add(either("settings.theme", Setting.DARK));
    add(
        choice(
            "settings.textSize",
            Setting.TEXT_SIZE,
            List.of(100, 125, 150, 175, 200),
            size -> Messages.percent(size / 100.0, 0)));
    add(either("settings.animation", Setting.ANIMATE));
    JPanel page = Ui.page("tab.settings", "[][grow, fill][]");
    page.add(grid, "wmin 0");
    page.add(Note.of("settings.note", 1, "muted"));
    show(Ui.inset(page));
  }

  private void add(Choice<?> choice) {
    JPanel cell = Ui.panel("insets 0, wrap, fillx, gap 0", "[fill]", "");
    cell.add(Ui.labelFor(choice), "wmin 0, gapleft 3");
    cell.add(choice, "wmin 0");
    choice.findByLetter();
    grid.add(cell);
  }

  /** Greys out a setting while the switch for young players decides it. */
  private Choice<?> unlessYoung(Choice<?> choice) {
    Runnable follow = () -> choice.setEnabled(!preferences.get(Setting.YOUNG));
    preferences.watch(Setting.YOUNG, follow);
    follow.run();
    return choice;
  }

  private Choice<Boolean> young() {
    return new Choice<>(
            "settings.young", List.of(false, true), on -> Messages.get("settings.young." + on))
        .select(preferences.get(Setting.YOUNG))
        .onChoice(young -> UsualWords.setYoung(preferences, young));
  }

  private Choice<Boolean> either(String key, Setting<Boolean> setting) {
    return choice(key, setting, List.of(false, true), on -> Messages.get(key + "." + on));
  }

  private <T> Choice<T> choice(
      String key, Setting<T> setting, List<T> values, Function<T, String> labels) {
    return new Choice<>(key, values, labels).boundTo(preferences, setting);
  }
}

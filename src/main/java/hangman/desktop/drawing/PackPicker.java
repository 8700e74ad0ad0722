package hangman.desktop.drawing;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Ui;
import hangman.text.Wording;
import hangman.words.PicturePack;
import hangman.words.PicturePack.Topic;
import java.awt.Component;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** Asks for a picture pack: a language, and a click on a theme. */
public final class PackPicker {
  private static final int COVER = 76;

  private PackPicker() {}

  /** It starts at the list {@code current}, if that is a picture pack. */
  public static void open(
      Component over, String current, String usualLanguage, Consumer<String> then) {
    PicturePack start =
        PicturePack.named(current).orElse(new PicturePack(Topic.ALL, usualLanguage));
    PickerDialog<String> dialog = new PickerDialog<>(over, "pictures.packs", then);
    Choice<String> language =
        new Choice<>(
                "pictures.language", Wording.byName(PicturePack.languages()), Wording::language)
            .select(start.language());
    JPanel themes = Ui.panel("insets 0, wrap 5, gap 4", "[fill, sg]", "[fill]");
    Map<Topic, JButton> buttons = new EnumMap<>(Topic.class);
    for (Topic theme : Topic.values()) {
      JButton button =
          Ui.button(
              "pictures.theme." + theme.id(),
              () -> dialog.pick(new PicturePack(theme, language.value()).id()));
      button.setIcon(new DrawingIcon(theme.cover(), UIScale.scale(COVER)));
      button.setHorizontalTextPosition(SwingConstants.CENTER);
      button.setVerticalTextPosition(SwingConstants.BOTTOM);
      themes.add(button);
      buttons.put(theme, button);
    }
    JPanel page = Ui.panel("insets 14 16 12 16, wrap, gap 8 10", "[fill]", "");
    page.add(Ui.labelFor(language), "split 3, growx 0");
    page.add(language, "growx 0");
    page.add(dialog.cancelButton(), "growx 0, gapleft push");
    page.add(themes);
    dialog.open(page, Objects.requireNonNull(buttons.get(start.theme())));
  }
}

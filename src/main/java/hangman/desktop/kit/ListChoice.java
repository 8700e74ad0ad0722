package hangman.desktop.kit;

import hangman.text.Wording;
import hangman.words.Pack;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Makes the drop-down of packs and the user's lists. */
public final class ListChoice {
  private ListChoice() {}

  /** It starts with the remembered list alone; {@link #refresh} fetches the others. */
  public static Choice<String> of(App app) {
    String remembered = app.preferences().get(Setting.LIST);
    return new Choice<>("list.choice", List.of(remembered), Wording::nameOfList);
  }

  /**
   * Offers the lists now on disk and {@code more}; {@code wanted} is selected if it is among them.
   */
  public static void refresh(
      App app, Choice<String> choice, List<String> more, Supplier<String> wanted) {
    app.disk()
        .run(
            app.library()::ids,
            ids -> {
              String selected = wanted.get();
              Set<String> offered = new LinkedHashSet<>(ids);
              offered.addAll(more);
              choice.setValues(List.copyOf(offered));
              choice.select(Pack.EVERYDAY.id()).select(selected);
            });
  }
}

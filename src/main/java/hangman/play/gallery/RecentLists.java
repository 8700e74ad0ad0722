package hangman.play.gallery;

import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lists that were last chosen in any place, the latest first. */
public final class RecentLists {
  private static final int MOST = 4;

  private RecentLists() {}

  public static List<String> of(Preferences preferences) {
    return IntStream.range(0, MOST)
        .mapToObj(place -> preferences.get(Setting.recentList(place)))
        .filter(id -> !id.isEmpty())
        .distinct()
        .toList();
  }

  public static void add(Preferences preferences, String id) {
    List<String> ids =
        Stream.concat(Stream.of(id), of(preferences).stream()).distinct().limit(MOST).toList();
    for (int place = 0; place < ids.size(); place++) {
      preferences.chooseList(Setting.recentList(place), ids.get(place));
    }
  }
}

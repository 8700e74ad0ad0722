package hangman.tools.languages;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The signs that a listed word is, or is not, an everyday word in its dictionary form. */
final class Signs {
  /** The most letters taken off a word, and put on, to reach another form of it. */
  private static final int MOST_TAKEN = 2;

  private static final int MOST_PUT = 3;

  /** A stem that starts more words than this is only a syllable. */
  private static final int MOST_FORMS = 400;

  private static final int SHORTEST_PART = 4;

  private final Sources sources;
  private final Map<String, Cognates> cognates;
  private final Map<String, Integer> englishLevels;
  private final String[] onWeb;
  private final String[] reversed;
  private final Set<String> familiar;

  Signs(Sources sources, Map<String, Cognates> cognates, Map<String, Integer> englishLevels) {
    this.sources = sources;
    this.cognates = cognates;
    this.englishLevels = englishLevels;
    onWeb =
        sources.words.entrySet().stream()
            .filter(each -> each.getValue().cases != 0 || !each.getValue().figures.isEmpty())
            .map(Map.Entry::getKey)
            .toArray(String[]::new);
    reversed = Arrays.stream(onWeb).map(Signs::reverse).sorted().toArray(String[]::new);
    familiar = new HashSet<>(sources.pool);
  }

  List<String> of(String word, Sources.Listing listing) {
    List<String> signs = new ArrayList<>();
    String size = " size " + Math.min(4, word.length() / 2 - 1);
    signs.add("any");
    signs.add("length " + word.length());
    signs.add("cases " + listing.cases);
    signs.add("cases " + listing.cases + size);
    signs.add("English " + englishLevels.get(word));
    listing.figures.forEach(
        (list, figure) -> {
          signs.add("listed " + list);
          signs.add("listed " + list + doublings(figure));
        });
    if (!listing.flags.isEmpty()) {
      signs.add("stem");
      signs.add("stem " + listing.flags);
    }
    String key = Cognates.key(word);
    cognates.forEach(
        (kind, known) ->
            signs.add(kind + doublings(known.others(sources.tag, key)) + (key.length() > 4)));
    signs.add("starts " + doublings(count(onWeb, word)) + size);
    signs.add("ends " + doublings(count(reversed, reverse(word))) + size);
    word.chars().distinct().forEach(letter -> signs.add("has " + (char) letter));
    for (int length = 1; length <= Math.min(3, word.length() - 1); length++) {
      signs.add("ending " + word.substring(word.length() - length));
    }
    addOtherForms(word, signs);
    addParts(word, signs);
    return signs;
  }

  /** Which endings its stem also takes tells a noun from a verb, and a base form from the rest. */
  private void addOtherForms(String word, List<String> signs) {
    for (int taken = 0; taken <= MOST_TAKEN && word.length() - taken >= 3; taken++) {
      String stem = word.substring(0, word.length() - taken);
      String ending = word.substring(stem.length());
      int from = firstFrom(onWeb, stem);
      int forms = count(onWeb, stem);
      for (int i = from; i < from + forms && forms <= MOST_FORMS; i++) {
        String other = onWeb[i].substring(stem.length());
        if (other.length() <= MOST_PUT
            && (taken == 0 || !other.startsWith(ending.substring(0, 1)))) {
          signs.add("form " + ending + ">" + other);
        }
      }
    }
  }

  private void addParts(String word, List<String> signs) {
    for (int cut = SHORTEST_PART; cut < word.length(); cut++) {
      if (familiar.contains(word.substring(0, cut))) {
        signs.add("familiar start " + Math.min(SHORTEST_PART, word.length() - cut));
      }
      if (word.length() - cut > 2 && familiar.contains(word.substring(word.length() - cut))) {
        signs.add("familiar end");
      }
    }
  }

  private static int count(String[] sorted, String prefix) {
    return firstFrom(sorted, prefix + Character.MAX_VALUE) - firstFrom(sorted, prefix);
  }

  private static int firstFrom(String[] sorted, String word) {
    int found = Arrays.binarySearch(sorted, word);
    return found < 0 ? -found - 1 : found;
  }

  private static int doublings(int count) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(count);
  }

  private static String reverse(String word) {
    return new StringBuilder(word).reverse().toString();
  }
}

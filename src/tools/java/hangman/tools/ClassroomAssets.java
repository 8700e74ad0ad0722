package hangman.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Writes blocked.txt and any-word.txt in assets/english. Run by src/data/rebuild.sh; the rules are
 * in src/docs/classroom-words.md.
 */
public final class ClassroomAssets {
  private static final int COMMON_LEVEL = 35;
  private static final int NO_LEVEL = 99;
  private static final Pattern DEALABLE = Pattern.compile("(?=.*[aeiouy])[a-z]{4,15}");
  private static final List<String> ENDINGS =
      List.of(
          "ed", "ing", "ings", "er", "ers", "y", "ies", "ier", "iest", "ily", "iness", "ish", "ly",
          "ness", "ism", "isms", "ist", "ists", "ous", "ously");
  private static final List<Map.Entry<String, String>> PLURALS =
      List.of(Map.entry("(?<=..)men$", "man"), Map.entry("ves$", "f"), Map.entry("ves$", "fe"));

  private final Path data;
  private final Map<String, Integer> levels = new HashMap<>();

  private ClassroomAssets(Path data) {
    this.data = data;
  }

  /** Takes the folder of the public lists, src/data and assets/english. */
  public static void main(String[] args) throws IOException {
    new ClassroomAssets(Path.of(args[1])).write(Path.of(args[0]), Path.of(args[2]));
  }

  private void write(Path lists, Path english) throws IOException {
    for (String line : Files.readAllLines(english.resolve("words.tsv"))) {
      String[] fields = line.split("\t", -1);
      if (!fields[0].contains("'")) {
        levels.put(fields[0], fields[1].isEmpty() ? NO_LEVEL : Integer.parseInt(fields[1]));
      }
    }
    Set<String> blocked = blocked(lists);
    Files.writeString(english.resolve("blocked.txt"), String.join("\n", blocked) + "\n");
    Files.writeString(english.resolve("any-word.txt"), String.join("\n", pool(blocked)) + "\n");
  }

  private Set<String> blocked(Path lists) throws IOException {
    Set<String> harmless =
        expand(
            entries("harmless.txt").stream()
                .map(entry -> entry.contains("*") ? entry : "=" + entry)
                .toList(),
            levels.keySet());
    List<String> unfit = entries("unfit.txt");
    for (String list : List.of("cuss.txt", "naughty-words.txt")) {
      for (String line : Files.readAllLines(lists.resolve(list))) {
        String entry = line.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ").strip();
        if (!entry.isEmpty() && !harmless.contains(entry)) {
          unfit.add(entry);
        }
      }
    }
    Set<String> blocked = expand(unfit, levels.keySet());
    blocked.removeAll(harmless);
    return blocked;
  }

  private List<String> pool(Set<String> blocked) throws IOException {
    List<String> common =
        levels.keySet().stream()
            .filter(word -> isCommon(word) && DEALABLE.matcher(word).matches())
            .filter(word -> !isInflected(word))
            .sorted()
            .toList();
    Set<String> neverDealt = expand(entries("never-deal.txt"), common);
    return common.stream()
        .filter(word -> !blocked.contains(word) && !neverDealt.contains(word))
        .toList();
  }

  /** The entries with their derived forms, and the words of a vocabulary that match a pattern. */
  private Set<String> expand(List<String> entries, Collection<String> vocabulary) {
    Set<String> found = new TreeSet<>();
    for (String entry : entries) {
      if (entry.startsWith("=")) {
        found.add(entry.substring(1));
      } else if (entry.contains("*")) {
        vocabulary.stream().filter(matcher(entry)).forEach(found::add);
      } else {
        found.add(entry);
        if (entry.contains(" ") || levels.containsKey(plural(entry))) {
          found.add(plural(entry));
        }
        // A name that only looks like a derived form is left alone.
        ENDINGS.stream()
            .flatMap(ending -> spellings(entry, ending).stream())
            .filter(form -> levels.getOrDefault(form, NO_LEVEL) != NO_LEVEL)
            .forEach(found::add);
      }
    }
    return found;
  }

  private static Predicate<String> matcher(String pattern) {
    String letters = pattern.replace("*", "");
    Predicate<String> whole = Pattern.compile(pattern.replace("*", ".*")).asMatchPredicate();
    return word -> word.contains(letters) && whole.test(word);
  }

  private static String plural(String word) {
    if (word.matches(".*[^aeiou]y")) {
      return word.substring(0, word.length() - 1) + "ies";
    }
    return word + (word.matches(".*([sxz]|[cs]h)") ? "es" : "s");
  }

  /** The ways English might join an ending to a word. */
  private static List<String> spellings(String word, String ending) {
    String head = word.substring(0, word.length() - 1);
    String doubled = word + word.charAt(word.length() - 1);
    boolean vowel = "aeiouy".indexOf(ending.charAt(0)) >= 0;
    if (word.matches(".*[^aeiou]y") && !ending.startsWith("i")) {
      return List.of(head + "i" + ending, word + ending);
    } else if (vowel && word.endsWith("e")) {
      return List.of(head + ending, word + ending);
    } else if (vowel && word.endsWith("ic")) {
      return List.of(word + "k" + ending, word + ending);
    } else if (vowel && word.matches("(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]")) {
      return List.of(doubled + ending);
    } else if (vowel && word.matches(".*[aeiou][^aeiouwxy]")) {
      return List.of(doubled + ending, word + ending);
    }
    return List.of(word + ending);
  }

  /**
   * Whether it is a plain form of another common word. A sister form must exist too, so "morning",
   * "forest" and "teacher" are words in their own right.
   */
  private boolean isInflected(String word) {
    for (Map.Entry<String, String> plural : PLURALS) {
      String single = word.replaceFirst(plural.getKey(), plural.getValue());
      if (!single.equals(word) && isCommon(single)) {
        return true;
      }
    }
    for (String stem : stems(word)) {
      if (word.equals(plural(stem))
          || (word.equals(stem + "s") && !stem.endsWith("s"))
          || (word.equals(stem + "es") && stem.endsWith("o"))
          || isForm(word, stem, "ed", "ing")
          || isForm(word, stem, "ing", "ed")
          || isForm(word, stem, "er", "est")
          || isForm(word, stem, "est", "er")) {
        return true;
      }
      // Irregular verbs have no -ed form to vouch for "singing".
      if (spellings(stem, "ing").contains(word) && isCommon(plural(stem)) && stem.length() > 2) {
        return true;
      }
    }
    return false;
  }

  private boolean isForm(String word, String stem, String ending, String sister) {
    return spellings(stem, ending).contains(word)
        && spellings(stem, sister).stream().anyMatch(levels::containsKey);
  }

  private List<String> stems(String word) {
    List<String> stems = new ArrayList<>();
    for (int end = Math.max(2, word.length() - 4); end < word.length(); end++) {
      for (String restored : List.of("", "e", "y")) {
        stems.add(word.substring(0, end) + restored);
      }
    }
    stems.removeIf(stem -> stem.equals(word) || levels.getOrDefault(stem, NO_LEVEL) > 50);
    return stems;
  }

  private boolean isCommon(String word) {
    return levels.getOrDefault(word, NO_LEVEL) <= COMMON_LEVEL;
  }

  private List<String> entries(String file) throws IOException {
    List<String> entries = new ArrayList<>();
    for (String line : Files.readAllLines(data.resolve(file))) {
      Arrays.stream(line.replaceFirst("#.*", "").split(" "))
          .filter(entry -> !entry.isEmpty())
          .forEach(entry -> entries.add(entry.replace('_', ' ')));
    }
    return entries;
  }
}

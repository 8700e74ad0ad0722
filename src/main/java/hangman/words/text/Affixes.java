package hangman.words.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a Hunspell affix file says of its dictionary: the encoding, and the flags of entries that
 * are no words by themselves. Flags are bytes whatever the encoding, so all is read as Latin-1.
 */
public final class Affixes {
  private final Set<String> notWords = new HashSet<>();

  /** The flags that each number stands for. At 0 is the count, which the first AF line gives. */
  private final List<String> aliases = new ArrayList<>();

  private Pattern flag = Pattern.compile("(?s).");
  private String encoding = "";

  public Affixes(byte[] file) {
    new String(file, ISO_8859_1)
        .replaceFirst("^\357\273\277", "")
        .lines()
        .map(line -> line.trim().split("[ \t]+", 3))
        .forEach(fields -> take(fields[0], fields.length > 1 ? fields[1] : ""));
  }

  /** Null if the file names none that Java knows. */
  public @Nullable Charset charset() {
    String name = encoding.replace("microsoft-", "").replace("TIS620-2533", "TIS-620");
    return name.matches("\\w[\\w-]*") && Charset.isSupported(name) ? Charset.forName(name) : null;
  }

  boolean allows(byte[] written) {
    String flags = new String(written, ISO_8859_1);
    if (flags.matches("\\d{1,9}") && Integer.parseInt(flags) < aliases.size()) {
      flags = aliases.get(Integer.parseInt(flags));
    }
    return flag.matcher(flags).results().map(MatchResult::group).noneMatch(notWords::contains);
  }

  private void take(String option, String value) {
    switch (option) {
      case "SET" -> encoding = value;
      case "AF" -> aliases.add(value);
      case "FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND" -> notWords.add(value);
      case "FLAG" ->
          flag =
              switch (value) {
                case "long" -> Pattern.compile("(?s)..");
                case "num" -> Pattern.compile("\\d+");
                case "UTF-8" -> Pattern.compile("(?s).[\\x80-\\xBF]*");
                default -> flag;
              };
      default -> {}
    }
  }
}

package hangman.text;

import hangman.game.Motif;
import java.util.Locale;
import java.util.ResourceBundle;

/** The interface text, from the {@code messages} resource bundle. */
public final class Messages {
  private static final ResourceBundle MAIN = bundle("messages");

  private static volatile String motifSuffix = "";

  private Messages() {}

  /** Words everything from now on to suit a picture. */
  public static void suit(Motif motif) {
    motifSuffix = motif == Motif.GALLOWS ? "" : "@" + motif.id();
  }

  /** The rarely used bundles are loaded when first needed. */
  private static ResourceBundle bundleOf(String key) {
    return switch (key.substring(0, Math.max(0, key.indexOf('.')))) {
      case "tournament" -> bundle("arena");
      case "import" -> bundle("import");
      case "stats" -> bundle("stats");
      case "letters" -> bundle("letters");
      case "pictures" -> bundle("pictures");
      default -> MAIN;
    };
  }

  private static ResourceBundle bundle(String name) {
    return ResourceBundle.getBundle("hangman.text." + name, Locale.ROOT);
  }

  /**
   * A message with {0} to {9} filled in. Not MessageFormat, which loads locale data at start-up and
   * gives apostrophes a meaning.
   */
  public static String get(String key, Object... details) {
    ResourceBundle bundle = bundleOf(key);
    String suited = key + motifSuffix;
    String template =
        bundle.getString(motifSuffix.isEmpty() || !bundle.containsKey(suited) ? key : suited);
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (int at = template.indexOf('{'); at >= 0; at = template.indexOf('{', from)) {
      text.append(template, from, at).append(details[template.charAt(at + 1) - '0']);
      from = at + 3;
    }
    return text.append(template, from, template.length()).toString();
  }

  /** The message {@code key.one} for a count of one and {@code key} otherwise; the count is {0}. */
  public static String count(String key, long count) {
    return get(count == 1 ? key + ".one" : key, number(count));
  }

  /** The language of the messages, for dates. */
  public static Locale locale() {
    return Locale.ENGLISH;
  }

  public static String number(long number) {
    return number < 1000 ? Long.toString(number) : String.format(Locale.ROOT, "%,d", number);
  }

  /** The version in the JAR's manifest. */
  public static String version() {
    String version = Messages.class.getPackage().getImplementationVersion();
    return version == null ? get("version.unpackaged") : version;
  }

  public static String decimal(double number, int decimals) {
    return String.format(Locale.ROOT, "%." + decimals + "f", number);
  }

  public static String percent(double share, int decimals) {
    return decimal(share * 100, decimals) + "%";
  }
}

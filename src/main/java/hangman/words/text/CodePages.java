package hangman.words.text;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Guesses the code page of text that is not Unicode: the one that gives the likeliest letters. */
final class CodePages {
  static final Charset WESTERN = Charset.forName("windows-1252");

  private static final int PROBE_BYTES = 1 << 14;
  private static final String PUNCTUATION = "‘’“”„…–—«»¿¡€°´\u00A0";
  private static final String WEST = "àáâãäçèéêëìíîïñòóôõöùúûüßœ";
  private static final String RUSSIAN = "оаеинтрслквпмудяыьзбгчйхжшюцщэфёъіїє";

  /** The earlier wins a tie. */
  private static final List<Candidate> LATIN =
      List.of(
          new Candidate("windows-1252", WEST),
          new Candidate("windows-1252", "åäöæøéüß"),
          new Candidate("windows-1254", "çğıöşüâîİ"),
          new Candidate("windows-1250", "ąćęłńóśźżäöüß"),
          new Candidate("windows-1250", "áčďéěíňóřšťúůýžäôľ"),
          new Candidate("windows-1250", "ăâîşţäöüß"),
          new Candidate("windows-1250", "áéíóöőúüű"),
          new Candidate("ISO-8859-2", "ąćęłńóśźż"),
          new Candidate("ISO-8859-2", "áčďéěíňóřšťúůýžäôľ"),
          new Candidate("windows-1257", "ąčęėįšųūž"),
          new Candidate("windows-1257", "āčēģīķļņšūž"),
          new Candidate("x-MacRoman", WEST),
          new Candidate("IBM850", WEST));

  /** Letters from the commonest, since these code pages put letters at the same bytes. */
  private static final List<Candidate> OTHER_SCRIPTS =
      List.of(
          new Candidate("windows-1251", RUSSIAN),
          new Candidate("windows-1253", "αοιετρνκςπμλησάίόυέγήδωύχθφβώξζψϊ"),
          new Candidate("windows-1255", "יוהמלרתאבשנעדקחםפכסגטצןזךףץ"),
          new Candidate("windows-1256", "اليمرةونبتعدسهقكفحجأشصطخزىضإغذثئءظؤآ"),
          new Candidate("x-windows-874", "านรอกเมง่้ัยลวีดิสตทะบหคแขปพุจูโชไืำ็ใศถึผซ์ฟภธณษญฝ"),
          new Candidate("KOI8-R", RUSSIAN),
          new Candidate("IBM866", RUSSIAN));

  private record Candidate(String charset, String letters) {
    double score(int[] counts, boolean ranked) {
      Charset page = Charset.forName(charset);
      double score = 0;
      for (int b = 0; b < counts.length; b++) {
        char c = new String(new byte[] {(byte) (b + 128)}, page).charAt(0);
        int rank = Math.max(letters.indexOf(c), letters.indexOf(Character.toLowerCase(c)));
        if (rank >= 0) {
          double weight = ranked ? 1 - 0.7 * rank / letters.length() : 1;
          score += counts[b] * weight * (ranked && Character.isUpperCase(c) ? 0.95 : 1);
        } else if (!ranked && PUNCTUATION.indexOf(c) >= 0) {
          score += counts[b];
        }
      }
      return score;
    }
  }

  private CodePages() {}

  /** The name of the likeliest code page, and of the runner-up if there is one. */
  static List<String> likeliest(byte[] bytes) {
    List<String> names = new ArrayList<>(EastAsianPages.fitting(firstForeignLines(bytes)));
    names.addAll(oneByte(bytes));
    names.add(WESTERN.name());
    return names.stream().distinct().limit(2).toList();
  }

  private static byte[] firstForeignLines(byte[] bytes) {
    int start = 0;
    while (start < bytes.length && bytes[start] >= 0) {
      start++;
    }
    // The letter before an accent shows that it is part of a Latin word.
    start = Math.max(0, start - 1);
    return Arrays.copyOfRange(bytes, start, Math.min(bytes.length, start + PROBE_BYTES));
  }

  private static List<String> oneByte(byte[] bytes) {
    int[] counts = new int[128];
    int high = 0;
    int inRuns = 0;
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] < 0) {
        counts[bytes[i] + 128]++;
        high++;
        inRuns += i >= 2 && bytes[i - 1] < 0 && bytes[i - 2] < 0 ? 1 : 0;
      }
    }
    // Accented Latin letters seldom come three in a row; other scripts' letters mostly do.
    boolean otherScript = inRuns * 4L > high;
    return (otherScript ? OTHER_SCRIPTS : LATIN)
        .stream()
            .filter(candidate -> Charset.isSupported(candidate.charset()))
            .map(candidate -> Map.entry(candidate.charset(), candidate.score(counts, otherScript)))
            .filter(scored -> scored.getValue() > 0)
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .map(Map.Entry::getKey)
            .toList();
  }
}

package hangman.words;

import java.nio.charset.Charset;
import java.util.List;

/** Guesses the code page of text that is not Unicode: the one that gives the likeliest letters. */
final class CodePages {
  static final Charset WESTERN = Charset.forName("windows-1252");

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
          new Candidate("x-MacRoman", WEST),
          new Candidate("IBM850", WEST));

  /** Letters from the commonest, since these code pages put letters at the same bytes. */
  private static final List<Candidate> OTHER_SCRIPTS =
      List.of(
          new Candidate("windows-1251", RUSSIAN),
          new Candidate("windows-1253", "αοιετρνκςπμλησάίόυέγήδωύχθφβώξζψϊ"),
          new Candidate("windows-1255", "יוהמלרתאבשנעדקחםפכסגטצןזךףץ"),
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
          score += counts[b] * weight * (ranked && Character.isUpperCase(c) ? 0.8 : 1);
        } else if (!ranked && PUNCTUATION.indexOf(c) >= 0) {
          score += counts[b];
        }
      }
      return score;
    }
  }

  private CodePages() {}

  static Charset guess(byte[] bytes) {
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
    Charset best = WESTERN;
    double bestScore = 0;
    for (Candidate candidate : otherScript ? OTHER_SCRIPTS : LATIN) {
      double score =
          Charset.isSupported(candidate.charset()) ? candidate.score(counts, otherScript) : 0;
      if (score > bestScore) {
        best = Charset.forName(candidate.charset());
        bestScore = score;
      }
    }
    return best;
  }
}

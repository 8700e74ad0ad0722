package hangman.words.format;

/** A file that its format cannot read. */
public final class FormatException extends Exception {
  /** Why not, and what {@link #number} then is. */
  public enum Problem {
    /** The line of the damage, or 0 if that means nothing to a person. */
    DAMAGED,
    PASSWORD,
    /** The limit, in megabytes. */
    UNPACKS_TOO_LARGE,
    /** The limit, in levels. */
    NESTS_TOO_DEEP,
    /** The limit, in files. */
    TOO_MANY_FILES,
    /** The limit, in characters. */
    TEXT_TOO_LONG,
    /** The limit, in megabytes, on the texts and names that have to be kept while reading. */
    TOO_MUCH_TEXT,
    /** A PDF that has no text. */
    SCAN,
    /** An archive that came with no file, and could not be copied to one. */
    NO_TEMP_FOLDER,
    /** Sound, but of no kind that holds a list: other XML, another archive. */
    NOT_A_LIST,
    OLD_SPREADSHEET,
    OLD_DOCUMENT,
    ANKI_PACKAGE
  }

  private final Problem problem;
  private final int number;

  FormatException(Problem problem) {
    this(problem, 0);
  }

  public FormatException(Problem problem, int number) {
    super(problem.name());
    this.problem = problem;
    this.number = number;
  }

  public Problem problem() {
    return problem;
  }

  public int number() {
    return number;
  }
}

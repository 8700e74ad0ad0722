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
    /** Sound, but of no kind that holds a list: other XML, another archive. */
    NOT_A_LIST,
    OLD_SPREADSHEET,
    OLD_DOCUMENT,
    ANKI_PACKAGE
  }

  private final Problem problem;
  private final int number;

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

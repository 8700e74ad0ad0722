package hangman.players;

import hangman.game.Alphabet;
import hangman.game.Board;
import hangman.game.Characters;
import hangman.game.Move;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.game.Setter;
import hangman.game.Slot;
import hangman.players.evidence.Evidence;
import hangman.players.search.Candidates;
import hangman.players.search.Forcing;
import hangman.words.Lexicon;
import hangman.words.Shapes;
import hangman.words.WordGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A setter that has not chosen its word. It keeps every word that fits its replies so far, and
 * answers so as to force the most misses. It is not told who is guessing.
 */
public final class EvilSetter implements Setter {

  /** A judgement, so that a reply feels instant; EvilBenchmark measures that. */
  private static final long WORK = 1_500_000;

  /** A judgement: every family gets a full search, and a room can wait a moment. */
  private static final long WORK_TO_EXPLAIN = 20 * WORK;

  private final Alphabet alphabet;
  private final Rules rules;
  private final WordGroup group;

  /** The group's words as they were written. */
  private final List<String> written = new ArrayList<>();

  /** Plays the words that look like the first before any guess; all must be valid secrets. */
  public EvilSetter(List<String> words, Alphabet alphabet, Rules rules) {
    this.alphabet = alphabet;
    this.rules = rules;
    List<Slot> opening = Secret.listed(words.get(0), alphabet, rules).opening();
    group = new WordGroup(Shapes.of(opening));
    for (String word : words) {
      Secret secret = Secret.listed(word, alphabet, rules);
      if (secret.opening().equals(opening)
          && group.add(Lexicon.rowOf(secret.slots(), alphabet), 0)) {
        written.add(secret.onBoard());
      }
    }
  }

  private Secret secret(int word) {
    return Secret.listed(written.get(word), alphabet, rules);
  }

  @Override
  public boolean searches() {
    return true;
  }

  @Override
  public List<Slot> opening() {
    return secret(0).opening();
  }

  @Override
  public List<Slot> reply(Board board, int letter) {
    Evidence evidence = new Evidence(board);
    int[] words = fitting(evidence);
    Candidates candidates = new Candidates(group, words, evidence.tried(), match -> 1);
    int searched = candidates.letterFor(alphabet.indexOf(letter));
    int kept =
        searched < 0 ? 0 : Forcing.hardest(candidates, searched, board.livesLeft(), WORK).word();
    return secret(words[kept]).reply(board, letter);
  }

  /** Its reply to an untried letter, beside those that it could have given. */
  public Dodge explain(Board board, int letter) {
    Evidence evidence = new Evidence(board);
    int[] words = fitting(evidence);
    List<String> texts = Arrays.stream(words).mapToObj(word -> group.text(word, alphabet)).toList();
    Families families =
        Families.of(
            new FittingWords(0, texts, word -> 1.0 / words.length, word -> true), board, letter);
    Candidates candidates = new Candidates(group, words, evidence.tried(), match -> 1);
    int searched = candidates.letterFor(alphabet.indexOf(letter));
    if (searched < 0) {
      return new Dodge(families, families.miss(), Map.of(), board.livesLeft());
    }
    Forcing.KeptFamily choice = Forcing.hardest(candidates, searched, board.livesLeft(), WORK);
    Map<Families.Family, Integer> forced = new HashMap<>();
    Forcing.forcedByEach(candidates, searched, board.livesLeft(), choice, WORK_TO_EXPLAIN)
        .forEach((word, misses) -> forced.put(families.withWord(texts.get(word)), misses));
    return new Dodge(
        families,
        families.withWord(texts.get(choice.word())),
        Map.copyOf(forced),
        board.livesLeft());
  }

  /** It owns up to a word only when it has no other. */
  @Override
  public boolean accepts(Board board, String keys) {
    int[] words = fitting(new Evidence(board));
    return words.length == 1 && secret(words[0]).keys().equals(keys);
  }

  @Override
  public Optional<Secret> answer(Board board) {
    if (board.isSolved()) {
      return Optional.of(Secret.listed(board.pattern(), alphabet, rules));
    }
    int[] words = fitting(new Evidence(board));
    return Optional.of(secret(words[words.length / 2]));
  }

  /** How many words it could still name. */
  public int wordsLeft(Board board) {
    return fitting(new Evidence(board)).length;
  }

  private int[] fitting(Evidence evidence) {
    Board board = evidence.board();
    boolean answersTried = board.moves().stream().anyMatch(Move::rulesOutAnswer);
    boolean lettersShown = board.blanks() < group.length();
    return Arrays.stream(group.matching(evidence.whole().pattern, evidence.tried()))
        .filter(word -> !lettersShown || isWrittenAsShown(word, board.slots()))
        .filter(word -> !answersTried || !board.hasRuledOut(alphabet.spell(written.get(word))))
        .toArray();
  }

  /** A capital or an accent that has been shown is a promise too. */
  private boolean isWrittenAsShown(int word, List<Slot> slots) {
    List<String> characters = Characters.split(written.get(word));
    for (int i = 0; i < slots.size(); i++) {
      if (!slots.get(i).isBlank() && !slots.get(i).text().equals(characters.get(i))) {
        return false;
      }
    }
    return true;
  }
}

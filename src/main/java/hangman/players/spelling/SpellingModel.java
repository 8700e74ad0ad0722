package hangman.players.spelling;

import hangman.game.Secret;
import hangman.players.evidence.Piece;
import hangman.words.Lexicon;
import hangman.words.Shapes;
import hangman.words.WordGroup;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * An interpolated Kneser-Ney model of the next letter, as an automaton. A node is a letter sequence
 * seen in training; nodes are numbered shortest first, and a node's continuations lie side by side.
 */
public final class SpellingModel {
  static final int ROOT = 0;

  /**
   * Training stops here, which bounds the memory that any dictionary can take: a model of 25 MB.
   */
  private static final int MOST_NODES = 1_400_000;

  /** A judgement: enough for a full word list, while a huge one still loads in seconds. */
  private static final int MOST_WORDS = 250_000;

  /** The symbols are the alphabet's letters and these two. */
  final int apostrophe;

  final int wordEnd;
  final int wordStart;

  /** A node's continuations run from here to the next node's first. */
  final int[] firstChild;

  final short[] symbol;
  final int[] suffix;

  /** The chance of a node's last symbol after the rest of it. */
  final float[] chance;

  /** The share of chance that a context hands to its suffix. */
  final float[] backoff;

  /** Whether it reads words from the last letter to the first. */
  final boolean backwards;

  /** Learns from the words of a lexicon whose numbers are {@code chosen}. */
  public SpellingModel(Lexicon lexicon, IntPredicate chosen, int order, boolean backwards) {
    this.backwards = backwards;
    apostrophe = lexicon.alphabet().letters().size();
    wordEnd = apostrophe + 1;
    NgramCounts counts = count(lexicon, chosen, order);
    int size = counts.size;
    firstChild = new int[size + 1];
    symbol = new short[size];
    suffix = new int[size];
    chance = new float[size];
    backoff = new float[size];
    int[] oldNumber = new int[size];
    int[] newNumber = new int[size];
    int next = 1;
    for (int node = 0; node < size; node++) {
      firstChild[node] = next;
      for (int old = counts.firstChild[oldNumber[node]]; old != 0; old = counts.nextSibling[old]) {
        oldNumber[next] = old;
        newNumber[old] = next;
        symbol[next] = counts.symbol[old];
        suffix[next++] = newNumber[counts.suffix[old]];
      }
    }
    firstChild[size] = size;
    wordStart = newNumber[counts.wordStart];
    BitSet startsWord = new BitSet();
    startsWord.set(wordStart);
    for (int node = wordStart; node >= 0; node = startsWord.nextSetBit(node + 1)) {
      startsWord.set(firstChild[node], firstChild[node + 1]);
    }
    for (int from = 0, to = 1; from < to; from = to, to = firstChild[to]) {
      smooth(
          from,
          to,
          node -> counts.count[oldNumber[node]],
          node -> (startsWord.get(node) ? 2 : 0) + (symbol[node] == wordEnd ? 1 : 0));
    }
  }

  private NgramCounts count(Lexicon lexicon, IntPredicate chosen, int order) {
    NgramCounts counts = new NgramCounts(order, wordEnd + 1);
    int[] word = new int[2 * Secret.MAX_LENGTH];
    // Each pass takes words from every group, so stopping early leaves a fair sample.
    int passes = 16 * (1 + lexicon.size() / MOST_WORDS);
    int learnt = 0;
    for (int pass = 0; pass < passes && learnt < MOST_WORDS && counts.size < MOST_NODES; pass++) {
      for (WordGroup group : lexicon.groups()) {
        for (int i = pass; i < group.size() && counts.size < MOST_NODES; i += passes) {
          if (chosen.test(group.id(i))) {
            learn(group, i, word, counts);
            learnt++;
          }
        }
      }
    }
    return counts;
  }

  /** A phrase is learnt a word at a time. */
  private void learn(WordGroup group, int entry, int[] word, NgramCounts counts) {
    String shape = group.shape();
    int length = 0;
    int position = 0;
    for (int i = 0; i <= shape.length(); i++) {
      char c = i < shape.length() ? shape.charAt(i) : ' ';
      if (c == Shapes.BLANK) {
        word[length++] = group.letter(entry, position++);
      } else if (c == Shapes.APOSTROPHE && length > 0) {
        word[length++] = apostrophe;
      } else if (length > 0) {
        turn(word, length);
        word[length++] = wordEnd;
        counts.add(word, length);
        length = 0;
      }
    }
  }

  private void turn(int[] word, int length) {
    for (int i = 0; backwards && i < length / 2; i++) {
      int swapped = word[i];
      word[i] = word[length - 1 - i];
      word[length - 1 - i] = swapped;
    }
  }

  /**
   * Works out the chances after the contexts of one length. Sequences that start a word, end one,
   * do both or do neither recur at different rates in new words, so each kind has its own
   * discounts.
   */
  private void smooth(int from, int to, IntUnaryOperator count, IntUnaryOperator kind) {
    double[][] seenByKind = new double[4][6];
    for (int node = firstChild[from]; node < firstChild[to]; node++) {
      seenByKind[kind.applyAsInt(node)][Math.min(5, count.applyAsInt(node))]++;
    }
    double[][] discounts =
        Arrays.stream(seenByKind).map(SpellingModel::discounts).toArray(double[][]::new);
    for (int context = from; context < to; context++) {
      double total = 0;
      double spared = 0;
      for (int node = firstChild[context]; node < firstChild[context + 1]; node++) {
        total += count.applyAsInt(node);
        spared += discounts[kind.applyAsInt(node)][Math.min(3, count.applyAsInt(node))];
      }
      backoff[context] = total == 0 ? 1 : (float) (spared / total);
      for (int node = firstChild[context]; node < firstChild[context + 1]; node++) {
        int seen = count.applyAsInt(node);
        double own =
            seen == 0 ? 0 : (seen - discounts[kind.applyAsInt(node)][Math.min(3, seen)]) / total;
        double shorter = context == ROOT ? 1.0 / (wordEnd + 1) : chance[suffix[node]];
        chance[node] = (float) (own + backoff[context] * shorter);
      }
    }
  }

  /** Chen and Goodman's discounts for sequences seen once, twice, and more often. */
  private static double[] discounts(double[] timesSeen) {
    double[] seen = Arrays.stream(timesSeen).map(sequences -> sequences + 1).toArray();
    double y = seen[1] / (seen[1] + 2 * seen[2]);
    double[] discounts = new double[4];
    for (int k = 1; k <= 3; k++) {
      double estimate = k - (k + 1) * y * seen[k + 1] / seen[k];
      // The limits are judgements, for small dictionaries: seen and unseen both keep some chance.
      discounts[k] = Math.max(0.3, Math.min(k - 0.02, estimate));
    }
    return discounts;
  }

  int size() {
    return symbol.length;
  }

  /** The context that reading a node's sequence leaves the model in. */
  int contextAfter(int node) {
    return firstChild[node] < firstChild[node + 1] ? node : suffix[node];
  }

  /** A piece of a puzzle as symbols, with its end; blanks stay {@link WordGroup#UNKNOWN}. */
  int[] symbols(Piece piece) {
    int[] symbols = new int[piece.shape.length() + 1];
    int position = 0;
    for (int i = 0; i < piece.shape.length(); i++) {
      symbols[i] = piece.shape.charAt(i) == Shapes.BLANK ? piece.pattern[position++] : apostrophe;
    }
    turn(symbols, piece.shape.length());
    symbols[piece.shape.length()] = wordEnd;
    return symbols;
  }
}

package hangman.players.spelling;

import hangman.players.evidence.Chances;
import hangman.words.WordGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Conditions a spelling model on a pattern by forward-backward: a blank may be any letter not yet
 * tried. Each context hands its backoff share to its suffix, then takes back the part that belongs
 * to continuations it knows itself; so the work is one step for each sequence seen in training.
 *
 * <p>It is exact unless more contexts are alive than {@code breadth}; then the faintest are treated
 * as their suffixes. One thread uses a pass at a time.
 */
final class SpellingPass {
  /**
   * A context is faint below this part of an even share. A judgement: all the faint ones are light.
   */
  private static final float FAINT = 0.3f;

  private final SpellingModel model;
  private final int breadth;
  private final BitSet needed = new BitSet();
  private BitSet alive = new BitSet();
  private BitSet aliveNext = new BitSet();
  private float[] here;
  private float[] next;

  /**
   * The contexts alive at one position, longest first. A shortened one is stored as its complement.
   */
  private static final class Layer {
    int[] contexts = new int[16];
    float[] masses = new float[16];
    int size;
    double total;

    void add(int context, float mass) {
      if (size == contexts.length) {
        contexts = Arrays.copyOf(contexts, size * 2);
        masses = Arrays.copyOf(masses, size * 2);
      }
      contexts[size] = context;
      masses[size++] = mass;
    }
  }

  SpellingPass(SpellingModel model, int breadth) {
    this.model = model;
    this.breadth = breadth;
    here = new float[model.size()];
    next = new float[model.size()];
  }

  /** The logarithm of the chance that a word has the pattern, with no banned letter in a blank. */
  double logLikelihood(int[] symbols, boolean[] banned) {
    return logLikelihood(forward(symbols, banned));
  }

  private static double logLikelihood(List<Layer> layers) {
    return layers.stream().mapToDouble(layer -> Math.log(layer.total)).sum();
  }

  /** As above, and fills {@code byPosition[i][letter]} with each blank's chance of each letter. */
  double condition(int[] symbols, boolean[] banned, double[][] byPosition) {
    List<Layer> layers = forward(symbols, banned);
    for (int i = symbols.length - 1; i >= 0; i--) {
      double[] flows = new double[model.wordEnd + 2];
      backward(layers.get(i), allowed(symbols[i], banned), i == symbols.length - 1, flows);
      byPosition[i] =
          Arrays.stream(flows).limit(banned.length).map(flow -> Math.max(0, flow)).toArray();
      Chances.normalise(byPosition[i]);
      swap();
      if (i + 1 < symbols.length) {
        erase(here, layers.get(i + 1));
      }
    }
    swap();
    erase(here, layers.get(0));
    return logLikelihood(layers);
  }

  private List<Layer> forward(int[] symbols, boolean[] banned) {
    List<Layer> layers = new ArrayList<>();
    here[model.wordStart] = 1;
    alive.set(model.wordStart);
    double scale = 1;
    for (int symbol : symbols) {
      Layer layer = advance(allowed(symbol, banned), (float) scale);
      layers.add(layer);
      scale = 1 / layer.total;
      swap();
    }
    alive.stream().forEach(context -> here[context] = 0);
    alive.clear();
    return layers;
  }

  private Layer advance(boolean[] allowed, float scale) {
    Layer layer = new Layer();
    float faint = alive.cardinality() > breadth ? FAINT / breadth / scale : 0;
    for (int context = alive.length() - 1;
        context >= 0;
        context = alive.previousSetBit(context - 1)) {
      float mass = here[context];
      here[context] = 0;
      boolean shortened = mass < faint && !needed.get(context) && context != SpellingModel.ROOT;
      layer.add(shortened ? ~context : context, mass * scale);
      if (context != SpellingModel.ROOT) {
        int suffix = model.suffix[context];
        here[suffix] += shortened ? mass : mass * model.backoff[context];
        alive.set(suffix);
        if (!shortened) {
          needed.set(suffix);
        }
      }
      if (!shortened) {
        spread(context, mass * scale, allowed);
      }
    }
    alive.clear();
    needed.clear();
    for (int context = aliveNext.nextSetBit(0);
        context >= 0;
        context = aliveNext.nextSetBit(context + 1)) {
      next[context] = Math.max(0, next[context]);
      layer.total += next[context];
    }
    return layer;
  }

  private void spread(int context, float mass, boolean[] allowed) {
    float handedOn = context == SpellingModel.ROOT ? 0 : mass * model.backoff[context];
    for (int node = model.firstChild[context]; node < model.firstChild[context + 1]; node++) {
      if (allowed[model.symbol[node]]) {
        int target = model.contextAfter(node);
        next[target] += mass * model.chance[node];
        aliveNext.set(target);
        int shorter = model.suffix[node];
        next[model.contextAfter(shorter)] -= handedOn * model.chance[shorter];
      }
    }
  }

  /** Puts in {@code here} each context's chance of the rest of the word, given {@code next}. */
  private void backward(Layer layer, boolean[] allowed, boolean last, double[] flows) {
    float scale = (float) (1 / layer.total);
    for (int i = layer.size - 1; i >= 0; i--) {
      int context = layer.contexts[i];
      if (context < 0) {
        here[~context] = here[model.suffix[~context]];
        continue;
      }
      float backoff = context == SpellingModel.ROOT ? 0 : model.backoff[context];
      float rest = backoff * here[model.suffix[context]];
      for (int node = model.firstChild[context]; node < model.firstChild[context + 1]; node++) {
        if (allowed[model.symbol[node]]) {
          int shorter = model.suffix[node];
          float own = model.chance[node] * (last ? 1 : next[model.contextAfter(node)]);
          float counted =
              backoff * model.chance[shorter] * (last ? 1 : next[model.contextAfter(shorter)]);
          rest += (own - counted) * scale;
          flows[model.symbol[node]] += layer.masses[i] * (own - counted);
        }
      }
      here[context] = rest;
    }
  }

  private boolean[] allowed(int symbol, boolean[] banned) {
    boolean[] allowed = new boolean[model.wordEnd + 2];
    for (int each = 0; each < allowed.length; each++) {
      allowed[each] =
          symbol == WordGroup.UNKNOWN ? each < banned.length && !banned[each] : each == symbol;
    }
    return allowed;
  }

  private static void erase(float[] values, Layer layer) {
    for (int i = 0; i < layer.size; i++) {
      values[Math.max(layer.contexts[i], ~layer.contexts[i])] = 0;
    }
  }

  private void swap() {
    float[] values = here;
    here = next;
    next = values;
    BitSet bits = alive;
    alive = aliveNext;
    aliveNext = bits;
  }
}

package hangman.players;

import hangman.players.evidence.Evidence;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Remembers costly answers about boards, which many games share. It never changes an answer. */
final class BoardCache<T> {
  private final Map<String, CompletableFuture<T>> recent;
  private final Predicate<T> worthKeeping;

  BoardCache(int capacity, Predicate<T> worthKeeping) {
    this.worthKeeping = worthKeeping;
    this.recent =
        Collections.synchronizedMap(
            new LinkedHashMap<>(16, 0.75f, true) {
              @Override
              protected boolean removeEldestEntry(Map.Entry<String, CompletableFuture<T>> eldest) {
                return size() > capacity;
              }
            });
  }

  /** A thread that asks for an answer already being worked out waits for it. */
  T get(Evidence evidence, Supplier<T> work) {
    String key = evidence.key();
    CompletableFuture<T> mine = new CompletableFuture<>();
    CompletableFuture<T> earlier = recent.putIfAbsent(key, mine);
    if (earlier != null) {
      try {
        return earlier.join();
      } catch (CancellationException dropped) {
        return get(evidence, work);
      }
    }
    boolean keep = false;
    try {
      T answer = work.get();
      mine.complete(answer);
      keep = worthKeeping.test(answer);
      return answer;
    } finally {
      if (!keep) {
        recent.remove(key, mine);
        mine.cancel(false);
      }
    }
  }
}

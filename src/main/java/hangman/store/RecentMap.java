package hangman.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map of bounded size, which forgets what was put longest ago. */
public final class RecentMap<K, V> {
  private final Map<K, V> values = new LinkedHashMap<>();
  private final int most;

  public RecentMap(int most) {
    this.most = most;
  }

  public @Nullable V get(K key) {
    return values.get(key);
  }

  public void put(K key, V value) {
    values.remove(key);
    values.put(key, value);
    if (values.size() > most) {
      values.remove(values.keySet().iterator().next());
    }
  }

  public void remove(K key) {
    values.remove(key);
  }

  public List<V> latestFirst() {
    List<V> all = new ArrayList<>(values.values());
    Collections.reverse(all);
    return List.copyOf(all);
  }
}

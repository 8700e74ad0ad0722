package hangman.words;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A list that holds nothing, and makes each item when it is asked for. Internal. */
public final class ListView<T> extends AbstractList<T> implements RandomAccess {
  private final int size;
  private final IntFunction<T> itemAt;

  private ListView(int size, IntFunction<T> itemAt) {
    this.size = size;
    this.itemAt = itemAt;
  }

  public static <T> List<T> of(int size, IntFunction<T> itemAt) {
    return new ListView<>(size, itemAt);
  }

  /** The items at some places of a list, in that order. */
  public static <T> List<T> at(int[] places, List<T> items) {
    return of(places.length, index -> items.get(places[index]));
  }

  @Override
  public T get(int index) {
    return itemAt.apply(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }
}

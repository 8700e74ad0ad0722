package hangman.store.progress;

import hangman.store.PlayedRound;
import hangman.store.RecentMap;
import hangman.words.Entry;
import hangman.words.WordList;
import java.time.LocalDateTime;

/**
 * Which words are learnt and which are being practised. A word that has not been missed is learnt
 * by one win without help.
 */
final class WordsLearnt {
  /** More than anyone could practise. It bounds the memory, and the time that a deal takes. */
  static final int MOST_PRACTISED = 10_000;

  private final RecentMap<Long, MissedWord> missed = new RecentMap<>(MOST_PRACTISED);
  private final WordSet learnt = new WordSet();

  void add(PlayedRound round, LocalDateTime time) {
    long key = WordSet.fingerprint(round.language(), round.word());
    if (!round.won()) {
      learnt.remove(key);
      missed.put(
          key,
          new MissedWord(
              round.language(),
              new Entry(round.word(), round.clue()),
              round.forms(),
              0,
              time.toLocalDate()));
    } else if (round.letterHints() == 0) {
      MissedWord before = missed.get(key);
      MissedWord after = before == null ? null : before.wonAt(time);
      if (after == null || after.wins() == MissedWord.WINS_TO_LEARN) {
        missed.remove(key);
        learnt.add(key);
      } else {
        missed.put(key, after);
      }
    }
  }

  Practice practice(LocalDateTime now) {
    return Practice.of(now, missed.latestFirst());
  }

  int learnt() {
    return learnt.size();
  }

  Learnt learntOf(WordList list) {
    int count = 0;
    for (Entry entry : list.entries()) {
      count += learnt.contains(WordSet.fingerprint(list.alphabet().tag(), entry.word())) ? 1 : 0;
    }
    return new Learnt(list.id(), count, list.entries().size());
  }
}

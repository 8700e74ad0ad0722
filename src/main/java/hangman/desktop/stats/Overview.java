package hangman.desktop.stats;

import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import hangman.store.progress.ExpertComparison;
import hangman.store.progress.Figures;
import hangman.store.progress.Learnt;
import hangman.store.progress.MissedWord;
import hangman.store.progress.Practice;
import hangman.store.progress.Streak;
import hangman.store.progress.WinCount;
import hangman.text.PracticeWording;
import hangman.text.Wording;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The page of headline figures and cards. */
public final class Overview {
  final JPanel panel =
      Ui.panel(
          "insets 0, wrap, fill, gap 8 8",
          "[0:100, grow, fill, sg][0:100, grow, fill, sg][0:100, grow, fill, sg]",
          "[][0:100, grow, fill, sg][0:100, grow, fill, sg]");

  private final Headline rounds = new Headline("stats.rounds");
  private final Headline winRate = new Headline("stats.winRate");
  private final Headline wins = new Headline("stats.wins");
  private final Headline days = new Headline("stats.days");
  private final Headline words = new Headline("stats.words");
  private final Chart spread = new Chart();
  private final Chart trend = new Chart();
  private final Chart rival = new Chart();
  private final Meters missed = new Meters(MissedWord.WINS_TO_LEARN);
  private final Meters lists = new Meters(1);
  private final StatsCard spreadCard = new StatsCard("stats.spread", spread);
  private final StatsCard trendCard = new StatsCard("stats.recent", trend);
  private final StatsCard rivalCard = new StatsCard("stats.rival", rival);
  private final StatsCard missedCard = new StatsCard("stats.missed", missed);
  private final StatsCard listsCard = new StatsCard("stats.lists", lists);
  private final JButton practise;

  /** {@code dailyCard} is the daily word's calendar. */
  public Overview(JComponent dailyCard, Runnable onPractise) {
    practise = Ui.primaryButton("stats.practise", onPractise);
    practise.setVisible(false);
    missedCard.panel.add(practise, "wmin 0");
    JPanel headlines = Ui.panel("insets 0, fill, gap 8", "[0:100, grow, fill, sg]", "");
    for (Headline headline : List.of(rounds, winRate, wins, days, words)) {
      headlines.add(headline.panel);
    }
    JPanel daily = Ui.card("insets 0, fill", "[fill]", "[fill]");
    daily.add(dailyCard, "wmin 0, hmin 0");
    panel.add(headlines, "span");
    for (JPanel card :
        List.of(
            spreadCard.panel,
            trendCard.panel,
            daily,
            rivalCard.panel,
            missedCard.panel,
            listsCard.panel)) {
      panel.add(card, "wmin 0, hmin 0, w 100, h 100");
    }
    for (StatsCard card : List.of(spreadCard, trendCard, rivalCard, missedCard, listsCard)) {
      card.setQuote(Messages.get("stats.reading"));
    }
  }

  void show(Figures figures) {
    showHeadlines(figures);
    spread.show(Plots.spread(figures));
    spreadCard.setQuote(
        figures.own().wins() == 0
            ? Messages.get("stats.spread.none")
            : Messages.get("stats.spread.quote", Messages.decimal(figures.missesPerWin(), 1)));
    boolean byDate = figures.trend().isWorthShowing();
    trend.show(byDate ? Plots.trend(figures.trend()) : Plots.recent(figures));
    trendCard.setTitle(Messages.get(byDate ? "stats.trend" : "stats.recent"));
    WinCount recent = figures.recentScore();
    trendCard.setQuote(
        recent.rounds() == 0
            ? Messages.get("stats.recent.none")
            : Messages.get("stats.recent.quote", recent.wins(), recent.rounds()));
  }

  private void showHeadlines(Figures figures) {
    WinCount own = figures.own();
    rounds.show(
        Messages.number(figures.rounds()),
        Messages.get("stats.rounds.own", Messages.number(own.rounds())));
    winRate.show(
        own.rounds() == 0 ? Messages.get("stats.blank") : Messages.percent(own.winRate(), 0),
        Messages.get("stats.share", Messages.number(own.wins()), Messages.number(own.rounds())));
    show(wins, figures.wins());
    show(days, figures.days());
    words.show(
        Messages.number(figures.wordsLearnt()),
        Messages.get("stats.words.more", Messages.number(figures.practice().words().size())));
  }

  private static void show(Headline headline, Streak streak) {
    headline.show(
        Messages.number(streak.now()), Messages.get("stats.best", Messages.number(streak.best())));
  }

  void showPractice(Practice practice, boolean covered) {
    missed.show(
        practice.words().stream()
            .limit(Meters.MOST)
            .map(
                word ->
                    new Meters.Meter(
                        covered ? Tables.COVER : word.entry().word(),
                        waitOf(word.daysToWait(practice.now())),
                        (double) word.wins() / MissedWord.WINS_TO_LEARN))
            .toList());
    missedCard.setQuote(PracticeWording.briefly(practice));
    practise.setVisible(!practice.words().isEmpty());
    practise.setEnabled(!practice.due().isEmpty());
  }

  private static String waitOf(int days) {
    return days == 0 ? Messages.get("stats.wait.none") : Messages.count("stats.wait", days);
  }

  void showLists(List<Learnt> learnt) {
    lists.show(learnt.stream().map(Overview::rowOf).toList());
    listsCard.setQuote(Messages.get("stats.lists.quote"));
  }

  private static Meters.Meter rowOf(Learnt list) {
    return new Meters.Meter(
        Wording.nameOfList(list.listId()),
        Messages.get("stats.share", Messages.number(list.words()), Messages.number(list.total())),
        list.share());
  }

  void awaitRival() {
    rival.show(Plots.rival(ExpertComparison.Comparison.NONE));
    rivalCard.setQuote(Messages.get("stats.rival.thinking"));
  }

  void showRival(ExpertComparison.Comparison comparison) {
    rival.show(Plots.rival(comparison));
    double count = comparison.words();
    rivalCard.setQuote(
        comparison.words() == 0
            ? Messages.get("stats.rival.none")
            : Messages.get(
                "stats.rival.quote",
                Messages.decimal(comparison.yourMisses() / count, 1),
                Messages.decimal(comparison.itsMisses() / count, 1)));
  }
}

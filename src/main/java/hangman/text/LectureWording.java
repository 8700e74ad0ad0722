package hangman.text;

import hangman.game.Board;
import hangman.match.Race;
import hangman.messages.Messages;
import hangman.players.Dodge;
import hangman.players.Families;
import hangman.players.SideBySide;
import hangman.players.Strategy;
import java.util.List;
import java.util.StringJoiner;

/** Puts families, the evil setter's reasons, side-by-side games and races into words. */
public final class LectureWording {
  private LectureWording() {}

  public static String title(Families families, Board board) {
    return Messages.get(
        families.all().size() == 1 ? "families.title.none" : "families.title",
        board.alphabet().capital(families.letter()),
        Messages.number(families.words()),
        Messages.number(families.all().size()));
  }

  /** What the shares are shares of. */
  public static String basis(Families families, Board board, Strategy strategy) {
    StringJoiner said = new StringJoiner(" ");
    if (families.miss().pattern().codePoints().count() < board.slots().size()) {
      said.add(Messages.get("families.place", families.place() + 1));
    }
    said.add(Messages.get(strategy == Strategy.EXPERT ? "families.weighed" : "families.counted"));

    return said.toString();
  }

  public static String why(Dodge dodge) {
    return Messages.get(
        "dodge." + dodge.reason().name(),
        Messages.number(dodge.forcedBy(dodge.kept())),
        Messages.number(dodge.forcedBy(dodge.families().largest())));
  }

  /** How a game stands. */
  public static String standing(Board board) {
    String key = board.isSolved() ? "lane.solved" : board.isOver() ? "lane.lost" : "lane.playing";
    return Messages.get(key, Messages.number(board.livesLost()));
  }

  /** What a room should notice after so many moves. */
  public static String remark(SideBySide games, int moves) {
    int parting = games.parting().orElse(Integer.MAX_VALUE);
    if (moves == games.length()) {
      List<SideBySide.Lane> winners = games.winners();
      return winners.isEmpty()
          ? Messages.get("side.allLost")
          : Messages.get(
              winners.size() == 1 ? "side.winner" : "side.tie",
              String.join(", ", winners.stream().map(lane -> lane.strategy().id()).toList()),
              Messages.number(winners.get(0).end().livesLost()));
    }
    if (moves == 0) {
      return Messages.get("side.ready");
    }
    return moves <= parting
        ? Messages.get("side.together")
        : Messages.get("side.parted", parting + 1);
  }

  /** Who won a race that is over, and by what. */
  public static String verdict(Race race) {
    return Messages.get(
        "race." + race.verdict().orElseThrow().name() + (race.person().givenUp() ? ".gaveUp" : ""),
        Messages.number(race.personsMisses()),
        Messages.number(race.computer().livesLost()));
  }
}

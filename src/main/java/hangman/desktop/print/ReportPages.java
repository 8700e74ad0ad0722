package hangman.desktop.print;

import hangman.desktop.kit.Pen;
import hangman.messages.Messages;
import hangman.school.Attempt;
import hangman.school.Report;
import hangman.school.WordResult;
import hangman.text.HandoutWording;
import hangman.text.Wording;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Lays out a report: the words ranked, then the pupils against them. */
public final class ReportPages {
  private static final double ROW = 15;
  private static final double NAME_WIDTH = 120;
  private static final double STANDING_WIDTH = 66;
  private static final double HEADER = 84;
  private static final int FEWEST_ROWS = 12;
  private static final Font TEXT = Pages.font(9.5, false);
  private static final Font HEADING = Pages.font(13, true);
  private static final Color LIGHT = new Color(0xBBBBBB);

  private ReportPages() {}

  public static Pages of(Report report, PaperSize paper) {
    Pages pages = new Pages(paper);
    pages.addText(report.title(), Pages.font(20, true), 2);
    pages.addText(HandoutWording.summary(report), Pages.font(11, false), 4);
    HandoutWording.otherAttempts(report).forEach(note -> pages.addText(note, TEXT, 0));
    List<Report.WordFigures> ranking = report.ranking();
    pages.add(10, g -> {});
    pages.addText(Messages.get("report.words"), HEADING, 4);
    ranking.forEach(tally -> addTally(pages, report, tally));
    int columns = (int) ((pages.width() - NAME_WIDTH - STANDING_WIDTH) / ROW);
    for (int from = 0; from < ranking.size(); from += columns) {
      addGrid(pages, report, ranking.subList(from, Math.min(ranking.size(), from + columns)));
    }
    return pages;
  }

  private static void addTally(Pages pages, Report report, Report.WordFigures tally) {
    double third = pages.width() / 3;
    pages.add(
        ROW,
        g -> {
          Pages.draw(
              g, Wording.shortened(report.entry(tally).word(), 40), TEXT, 0, third - 8, 0, 10);
          Pages.draw(g, HandoutWording.of(tally), TEXT, third, 96, 0, 10);
          Pen.fill(
              g,
              Pages.GREY,
              new Rectangle2D.Double(
                  third + 100, 2, (2 * third - 100) * tally.lost() / report.pupils().size(), 9));
        });
  }

  private static void addGrid(Pages pages, Report report, List<Report.WordFigures> words) {
    pages.add(Math.min(16, pages.room()), g -> {});
    pages.need(HEADER + 40 + Math.min(report.pupils().size(), FEWEST_ROWS) * ROW);
    pages.addText(Messages.get("report.grid"), HEADING, 0);
    pages.addText(Messages.get("report.legend"), TEXT, 0);
    addHeader(pages, report, words);
    for (Attempt attempt : report.pupils()) {
      if (pages.room() < ROW) {
        pages.newPage();
        addHeader(pages, report, words);
      }
      pages.add(ROW, g -> drawRow(g, attempt, words));
    }
  }

  private static void addHeader(Pages pages, Report report, List<Report.WordFigures> words) {
    pages.add(
        HEADER,
        g -> {
          g.translate(NAME_WIDTH + STANDING_WIDTH, HEADER - 4);
          g.rotate(-Math.PI / 2);
          for (int column = 0; column < words.size(); column++) {
            Pages.draw(
                g,
                Wording.shortened(report.entry(words.get(column)).word(), 18),
                TEXT,
                0,
                HEADER - 8,
                0,
                column * ROW + 11);
          }
        });
  }

  private static void drawRow(Graphics2D g, Attempt attempt, List<Report.WordFigures> words) {
    Pages.draw(g, Wording.shortened(attempt.pupil().name(), 28), TEXT, 0, NAME_WIDTH - 6, 0, 11);
    Pages.draw(g, HandoutWording.standing(attempt), TEXT, NAME_WIDTH, STANDING_WIDTH - 6, 1, 11);
    double left = NAME_WIDTH + STANDING_WIDTH;
    Pen.fill(g, LIGHT, new Rectangle2D.Double(0, 0, left, 0.3));
    for (int column = 0; column < words.size(); column++) {
      WordResult wordResult = attempt.on(words.get(column).word());
      Shape cell = new Rectangle2D.Double(left + column * ROW, 0, ROW, ROW);
      if (wordResult.status() == WordResult.Status.LOST) {
        Pen.fill(g, LIGHT, cell);
      }
      Pen.stroke(g, LIGHT, 0.4, cell);
      WordResultMark.paint(g, wordResult, Color.BLACK, left + (column + 0.5) * ROW, ROW / 2, ROW);
    }
  }
}

package hangman.words.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The lines by which a separator is judged: titles, notes and wrapped clues say nothing of it. */
final class LikelyEntries {
  private LikelyEntries() {}

  static List<ListRow> among(List<ListRow> rows) {
    boolean marked = rows.stream().filter(ListRow::marked).count() * 2 >= rows.size();
    Set<String> details = ListConventions.recurringDetails(rows);
    List<ListRow> kept = new ArrayList<>();
    for (ListRow row : rows) {
      ListRow above = kept.isEmpty() ? row : kept.get(kept.size() - 1);
      boolean headsThisRow = above.filled() == 1 && row.filled() > 1 && row.isIndentedUnder(above);
      if (headsThisRow) {
        kept.remove(kept.size() - 1);
      }
      if (!details.contains(TitleLines.detailLabel(row))
          && !belongsTo(above, row)
          && !isAside(row, marked)) {
        kept.add(row);
      }
    }
    return kept;
  }

  private static boolean isAside(ListRow row, boolean amongMarked) {
    return row.width() == 1
        && ((amongMarked && !row.marked())
            || TitleLines.startsWithPart(row.lead())
            || TitleLines.isLabel(row.lead()));
  }

  private static boolean belongsTo(ListRow above, ListRow row) {
    return above.filled() > 1 && (row.isIndentedUnder(above) || wraps(above, row));
  }

  private static boolean wraps(ListRow above, ListRow row) {
    String clue = above.cell(1).strip();
    return row.width() == 1
        && !row.isSetApart()
        && !TitleLines.isCapitalised(row.lead())
        && ListRow.words(above.lead()) <= 2
        && (ListRow.words(clue) > 4 || clue.endsWith(","));
  }
}

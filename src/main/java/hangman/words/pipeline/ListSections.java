package hangman.words.pipeline;

import hangman.game.Round;
import hangman.words.ListNote.Kind;
import hangman.words.ListShape;
import hangman.words.format.Row;
import hangman.words.pipeline.RowRoles.Around;
import hangman.words.pipeline.RowRoles.Role;
import org.jspecify.annotations.Nullable;

/** Passes on the rows that are entries, says which it left out, and marks where tables start. */
final class ListSections implements Stage {
  private final @Nullable RowRoles roles;
  private final TableRows tables;
  private final Warnings notes;
  private HeaderRow header;
  private boolean keepsNext;
  private boolean doubted;
  private @Nullable ListRow current;
  private @Nullable ListRow above;

  ListSections(ReadingPlan plan, TableRows tables, Warnings notes) {
    this.roles = plan.roles();
    this.header = plan.heading().header();
    // The heading has settled what the first row is, unless it ends in a header.
    this.keepsNext = !plan.heading().endsWide();
    this.doubted = plan.dialect().options().shape() == ListShape.CLUED;
    this.tables = tables;
    this.notes = notes;
  }

  @Override
  public void take(ListRow row) {
    settle(row.isContent() ? row : null);
    if (row.isContent()) {
      current = row;
    } else {
      passOnAbove();
      notes.leftOut(row);
    }
  }

  @Override
  public void finish() {
    settle(null);
    passOnAbove();
    tables.finish();
  }

  private void settle(@Nullable ListRow below) {
    ListRow row = current;
    if (row == null) {
      return;
    }
    current = null;
    Role role =
        roles == null || keepsNext ? Role.ENTRY : roles.of(row, new Around(above, below, header));
    keepsNext = false;
    switch (role) {
      case ENTRY -> keep(row);
      case DOUBTFUL_ENTRY -> {
        keep(row);
        doubt(row);
      }
      case CONTINUATION -> continueAbove(row);
      case HEADER -> startTable(row);
      case ASIDE -> {
        // More details may be set under the same entry.
        if (above == null || !row.isIndentedUnder(above)) {
          passOnAbove();
        }
        notes.add(Kind.SECTION_LEFT_OUT, row.line());
      }
    }
  }

  private void keep(ListRow row) {
    passOnAbove();
    if (roles != null
        && row.kind() == Row.Kind.FIRST_OF_TABLE
        && header.width() > 0
        && Heading.isCapitalised(row)) {
      notes.add(Kind.MAYBE_HEADER, row.line());
    }
    above = row;
  }

  /** Once is enough: the fix applies to every such row. */
  private void doubt(ListRow row) {
    if (!doubted) {
      doubted = true;
      notes.add(Kind.MAYBE_SECTION, row.line());
    }
  }

  private void continueAbove(ListRow row) {
    notes.add(Kind.CLUE_CONTINUED, row.line());
    if (above != null && String.join("", above.cells()).length() < Round.MAX_CLUE * 2) {
      above = above.continued(row.lead());
    }
  }

  private void startTable(ListRow row) {
    passOnAbove();
    if (!header.isRepeatedBy(row)) {
      header = new HeaderRow(row.cells());
      tables.start(header);
      if (!header.isPossible() && !header.namesParts()) {
        notes.add(Kind.SECTION_LEFT_OUT, row.line());
      }
    }
  }

  private void passOnAbove() {
    if (above != null) {
      tables.take(above);
      above = null;
    }
  }
}

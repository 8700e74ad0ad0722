package hangman.desktop.settings;

import com.formdev.flatlaf.util.SystemInfo;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;

/** How to play, and the keys. */
public final class HelpScreen extends Screen {
  public HelpScreen() {
    DefaultTableModel keys = Tables.rows("help.columns");
    String menuKey = Messages.get(SystemInfo.isMacOS ? "help.command" : "help.control");
    Messages.get("help.keys", menuKey).lines().forEach(line -> keys.addRow(line.split("\\|", 2)));
    JTable table = Tables.table("help.table", keys);
    Tables.weigh(table, 2, 5);
    JPanel page = Ui.page("help.title", "[][][grow, fill]");
    page.add(Note.of("help.rules", 3, ""));
    page.add(Tables.scrolling(table));
    show(Ui.inset(page));
  }
}

package hangman.desktop.kit;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import hangman.messages.Messages;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FileDialog;
import java.awt.Frame;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileView;
import org.jspecify.annotations.Nullable;

/** Asks for a file: in the system's own dialog on Windows and macOS, and in Swing's elsewhere. */
public final class FileChoice {
  /** Swing's chooser, unlike the systems' own, does not remember where it was. */
  private static @Nullable File lastFolder;

  private FileChoice() {}

  public static Optional<Path> toOpen(Component parent, String titleKey) {
    return ask(parent, titleKey, FileDialog.LOAD, "");
  }

  /** The systems' own dialogs cannot all choose a folder, so this is always Swing's. */
  public static Optional<Path> folder(Component parent, String titleKey) {
    JFileChooser chooser = chooser(titleKey);
    chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
    return chosen(chooser, chooser.showOpenDialog(JOptionPane.getFrameForComponent(parent)))
        .map(File::toPath);
  }

  /** A stored path; none if it is empty, or cannot be a path in this locale. */
  public static Optional<Path> pathOf(String stored) {
    try {
      return stored.isEmpty() ? Optional.empty() : Optional.of(Path.of(stored));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  static Optional<Path> toSave(Component parent, String titleKey, String suggested) {
    return ask(parent, titleKey, FileDialog.SAVE, suggested.replaceAll("[\\\\/:*?\"<>|]", "-"));
  }

  private static Optional<Path> ask(Component parent, String titleKey, int mode, String suggested) {
    Frame window = JOptionPane.getFrameForComponent(parent);
    boolean bySystem = SystemInfo.isWindows || SystemInfo.isMacOS;
    Optional<File> named =
        bySystem
            ? askSystem(window, titleKey, mode, suggested)
            : askSwing(window, titleKey, mode, suggested);
    Optional<File> file = named.map(chosen -> withExtension(chosen, suggested));
    // The system has asked about replacing the file as it was named, but not with an extension
    // added.
    boolean settled = mode == FileDialog.LOAD || (bySystem && file.equals(named));
    return file.filter(chosen -> settled || mayWrite(window, chosen)).map(File::toPath);
  }

  private static JFileChooser chooser(String titleKey) {
    JFileChooser chooser = new JFileChooser(lastFolder);
    chooser.setPreferredSize(UIScale.scale(new Dimension(680, 460)));
    chooser.setDialogTitle(Messages.get(titleKey));
    chooser.setFileView(
        new FileView() {
          @Override
          public @Nullable String getName(File file) {
            // The chooser's renderers are out of reach, so a leading space keeps HTML as text.
            return file.getName().startsWith("<") ? " " + file.getName() : null;
          }
        });
    return chooser;
  }

  private static Optional<File> chosen(JFileChooser chooser, int answer) {
    lastFolder = chooser.getCurrentDirectory();
    return Optional.ofNullable(
        answer == JFileChooser.APPROVE_OPTION ? chooser.getSelectedFile() : null);
  }

  private static Optional<File> askSwing(
      Component parent, String titleKey, int mode, String suggested) {
    JFileChooser chooser = chooser(titleKey);
    if (mode == FileDialog.SAVE) {
      chooser.setSelectedFile(new File(suggested));
    }
    int answer =
        mode == FileDialog.SAVE ? chooser.showSaveDialog(parent) : chooser.showOpenDialog(parent);
    return chosen(chooser, answer);
  }

  /** Without its extension, a file would not open by a double-click. */
  private static File withExtension(File file, String suggested) {
    String extension = suggested.substring(Math.max(0, suggested.lastIndexOf('.')));
    return file.getName().toLowerCase(Locale.ROOT).endsWith(extension)
        ? file
        : new File(file.getPath() + extension);
  }

  private static boolean mayWrite(Component parent, File file) {
    return !file.exists()
        || Ui.confirm(parent, Messages.get("file.replace", file.getName()), "file.replace.title");
  }

  private static Optional<File> askSystem(
      Frame owner, String titleKey, int mode, String suggested) {

    FileDialog dialog = new FileDialog(owner, Messages.get(titleKey), mode);
    dialog.setFile(suggested);
    dialog.setVisible(true);
    File[] chosen = dialog.getFiles();
    dialog.dispose();
    return Arrays.stream(chosen).findFirst();
  }
}

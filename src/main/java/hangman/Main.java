package hangman;

import hangman.cli.Cli;
import hangman.desktop.DesktopApp;
import hangman.solo.Shortcut;

/** Chooses a front end. No arguments means the window, without loading the command-line parser. */
final class Main {
  private Main() {}

  public static void main(String[] args) {
    if (args.length > 0) {
      Cli.run(args, DesktopApp::open).ifPresent(System::exit);
    } else if (!DesktopApp.open(Shortcut.NONE)) {
      System.exit(1);
    }
  }
}

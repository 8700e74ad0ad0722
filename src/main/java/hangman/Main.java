package hangman;

import hangman.cli.Cli;
import hangman.desktop.DesktopApp;

/** Chooses a front end. No arguments means the window, without loading the command-line parser. */
final class Main {
  private Main() {}

  public static void main(String[] args) {
    if (args.length > 0) {
      System.exit(Cli.run(args));
    } else if (!DesktopApp.open()) {
      System.exit(1);
    }
  }
}

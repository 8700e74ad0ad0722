package hangman.desktop.computer;

import hangman.desktop.arena.ArenaScreen;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Sections;
import hangman.desktop.lecture.EvilScreen;
import hangman.desktop.lecture.SideBySideScreen;
import hangman.match.Event;
import hangman.play.ComputerPlay;
import hangman.play.settings.Place;
import hangman.play.settings.Preferences;

/** The Computer place: stumping it, and beside that what a lecturer can show a room. */
public final class ComputerPlace extends Sections<ComputerPlace.Section> {
  /** Its screens. */
  public enum Section {
    STUMP,
    SIDE_BY_SIDE,
    EVIL
  }

  private final App app;
  private final ComputerPlay play;

  public ComputerPlace(App app) {
    super(Section.STUMP);
    this.app = app;
    play = new ComputerPlay(app.currentMatches().at(Place.COMPUTER), app.preferences());
  }

  @Override
  protected Screen build(Section wanted) {
    Preferences preferences = app.preferences();
    return switch (wanted) {
      case STUMP ->
          new ComputerScreen(
              play,
              preferences,
              app.guessers(),
              app.services(),
              host -> new ArenaScreen(app, host::replay, host::closeArena),
              this::showBar);
      case SIDE_BY_SIDE -> new SideBySideScreen(preferences, app.guessers(), app.services());
      case EVIL -> new EvilScreen(preferences, app.services());
    };
  }

  @Override
  protected boolean needsWholePage(Section shown, Screen screen) {
    return screen instanceof ComputerScreen stump && stump.isBusy();
  }

  /** Sets the computer to guess. */
  public void watch(Event.Opening secret) {
    ((ComputerScreen) open(Section.STUMP)).watch(secret);
  }
}

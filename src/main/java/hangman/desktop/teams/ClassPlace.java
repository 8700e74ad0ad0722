package hangman.desktop.teams;

import hangman.desktop.handout.AssignmentScreen;
import hangman.desktop.handout.ResultsScreen;
import hangman.desktop.handout.WorksheetScreen;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Sections;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import hangman.play.ClassPlay;
import hangman.play.settings.Place;
import hangman.play.settings.Setting;
import hangman.school.Report;

/** The Class place: a class game, and beside it what a teacher can hand out. */
public final class ClassPlace extends Sections<ClassPlace.Section> {
  /** Its screens. */
  public enum Section {
    GAME,
    ASSIGNMENT,
    RESULTS,
    WORKSHEET
  }

  private final App app;
  private final ClassPlay play;

  public ClassPlace(App app) {
    super(Section.GAME);
    this.app = app;
    play = new ClassPlay(app.currentMatches().at(Place.CLASS), app.preferences());
    play.currentMatch().watch(this::showBar);
    app.preferences().watch(Setting.PROJECTOR, this::showBar);
  }

  @Override
  protected Screen build(Section wanted) {
    return switch (wanted) {
      case GAME -> new ClassScreen(play, app.preferences(), app.listChoices(), app.thinking());
      case ASSIGNMENT -> new AssignmentScreen(app);
      case RESULTS ->
          new ResultsScreen(
              app,
              this::playMissed,
              report -> ((AssignmentScreen) open(Section.ASSIGNMENT)).offer(report));
      case WORKSHEET -> new WorksheetScreen(app);
    };
  }

  /** A game has the page to itself, unless the teacher has results to go back to. */
  @Override
  protected boolean needsWholePage(Section shown, Screen screen) {
    boolean fromResults = isBuilt(Section.RESULTS) && !app.preferences().get(Setting.PROJECTOR);
    return shown == Section.GAME && play.isUnderWay() && !fromResults;
  }

  private void playMissed(Report report) {
    if (!play.isUnderWay()
        || Ui.confirm(component(), Messages.get("report.replaceGame"), "report.play")) {
      play.start(report.assignment().asWords(report.mostMissed()));
      open(Section.GAME);
    }
  }
}

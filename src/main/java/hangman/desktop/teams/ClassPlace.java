package hangman.desktop.teams;

import hangman.assignment.Report;
import hangman.desktop.handout.AssignmentScreen;
import hangman.desktop.handout.ResultsScreen;
import hangman.desktop.handout.WorksheetScreen;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Theme;
import hangman.desktop.kit.Ui;
import hangman.places.ClassPlay;
import hangman.settings.Place;
import hangman.settings.Setting;
import hangman.text.Messages;
import java.awt.BorderLayout;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The Class place: a class game, and beside it what a teacher can hand out. */
public final class ClassPlace extends Screen {
  /** Each has a message named {@code section.NAME}. */
  public enum Section {
    GAME,
    ASSIGNMENT,
    RESULTS,
    WORKSHEET
  }

  private final App app;
  private final ClassPlay play;
  private final Map<Section, Screen> built = new EnumMap<>(Section.class);
  private final Map<Section, JToggleButton> buttons = new EnumMap<>(Section.class);
  private final JPanel bar = Ui.panel("insets 6 16 0 16, gap 2", "", "");
  private final Holder holder = new Holder();
  private Section section = Section.GAME;

  public ClassPlace(App app) {
    this.app = app;
    play = new ClassPlay(app.seats().at(Place.CLASS), app.preferences());
    for (Section each : Section.values()) {
      JToggleButton button =
          Ui.styled(
              Ui.wire(new JToggleButton(), "section." + each.name(), () -> open(each)), "quiet");
      buttons.put(each, button);
      bar.add(button);
    }
    holder.add(bar, BorderLayout.NORTH);
    holder.add(screen().component());
    play.seat().watch(this::showBar);
    app.preferences().watch(Setting.PROJECTOR, this::showBar);
    show(holder);
  }

  private Screen screen() {
    return built.computeIfAbsent(
        section,
        each ->
            switch (each) {
              case GAME ->
                  new ClassScreen(play, app.preferences(), app.listChoices(), app.thinking());
              case ASSIGNMENT -> new AssignmentScreen(app);
              case RESULTS ->
                  new ResultsScreen(
                      app,
                      this::playMissed,
                      report -> ((AssignmentScreen) open(Section.ASSIGNMENT)).offer(report));
              case WORKSHEET -> new WorksheetScreen(app);
            });
  }

  public Screen open(Section next) {
    if (next != section) {
      leave();
      holder.remove(screen().component());
      section = next;
      Theme.catchUp(screen().component());
      holder.add(screen().component());
      enter();
      holder.revalidate();
      holder.repaint();
    }
    showBar();
    focus();
    return screen();
  }

  /** A game has the page to itself, unless the teacher has results to go back to. */
  private void showBar() {
    buttons.forEach((each, button) -> button.setSelected(each == section));
    boolean fromResults =
        built.containsKey(Section.RESULTS) && !app.preferences().get(Setting.PROJECTOR);
    bar.setVisible(section != Section.GAME || !play.isUnderWay() || fromResults);
  }

  private void playMissed(Report report) {
    if (!play.isUnderWay()
        || Ui.confirm(holder, Messages.get("report.replaceGame"), "report.play")) {
      play.start(report.assignment().asWords(report.mostMissed()));
      open(Section.GAME);
    }
  }

  @Override
  public void enter() {
    screen().enter();
    showBar();
  }

  @Override
  public void leave() {
    screen().leave();
  }

  @Override
  public void undo() {
    screen().undo();
  }

  @Override
  public void redo() {
    screen().redo();
  }

  @Override
  public void hint() {
    screen().hint();
  }

  private final class Holder extends JPanel implements Page {
    Holder() {
      super(new BorderLayout());
    }

    @Override
    public void focusFirst() {
      screen().focus();
    }
  }
}

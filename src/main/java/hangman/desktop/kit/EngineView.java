package hangman.desktop.kit;

import hangman.engine.GameState;
import hangman.game.Outcome;
import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A panel that listens to the engine for as long as it is in the window. */
public abstract class EngineView extends JPanel {
  protected final App app;
  private @Nullable PropertyChangeListener listener;

  protected EngineView(App app) {
    this.app = app;
  }

  /** Shows the game as it is now. */
  protected abstract void render(GameState state);

  /** Reacts to a guess, after {@link #render} has shown its result. */
  protected void react(Outcome outcome, GameState state) {}

  @Override
  public boolean isOpaque() {
    return false;
  }

  @Override
  public void addNotify() {
    super.addNotify();
    if (listener == null) {
      listener = this::changed;
      app.engine().addPropertyChangeListener(listener);
    }
    app.engine().state().ifPresent(this::render);
  }

  @Override
  public void removeNotify() {
    if (listener != null) {
      app.engine().removePropertyChangeListener(listener);
      listener = null;
    }
    super.removeNotify();
  }

  private void changed(PropertyChangeEvent event) {
    if (listener == null) {
      return;
    }
    if (event.getNewValue() instanceof GameState state) {
      render(state);
    } else if (event.getNewValue() instanceof Outcome outcome) {
      react(outcome, app.engine().state().orElseThrow());
    }
  }
}

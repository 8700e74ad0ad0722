package hangman.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.desktop.kit.Setting;
import org.junit.jupiter.api.Test;

class ComputerWindowTest extends WindowFixture {
  @Test
  void theOnlookerMayTryForFreeAndWin() {
    click("tab.friends");
    fill("secret", "jazz band");
    click("friends.computer");
    click("computer.step");
    await(() -> app.engine().state().orElseThrow().board().moves().size() == 1);
    type("q");
    type("\njazz hand\n");
    assertThat(text("message")).isEqualTo("Wrong answer, but that cost nothing.");
    assertThat(state().board().moves()).hasSize(1);
    type("jazzband\n");
    assertThat(text("message")).startsWith("You win");
    assertThat(text("score.points.0")).isEqualTo("1");
  }

  @Test
  void autoPlayFinishesTheRoundAndStops() {
    run(() -> app.preferences().set(Setting.LIVES, 1));
    click("tab.computer");
    type("qzx\n");
    click("computer.auto");
    await(() -> app.engine().state().orElseThrow().round().isOver());
    assertThat(text("message")).startsWith("The computer loses");
    window.button("computer.auto").requireText("Auto-play").requireDisabled();
  }
}

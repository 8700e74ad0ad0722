package hangman.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.store.SavedList;
import hangman.store.Store;
import hangman.words.Entry;
import hangman.words.PicturePack;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturePlayTest {
  @TempDir Path home;

  @Test
  void theEmojiComesFirstAndItsNameInTheChosenLanguageWins() {
    String[] command = {"play", "--pack", "pictures-food", "--language", "de", "--seed", "3"};
    String clue = Run.in(home, "", command).lines("Clue: ").get(0);
    Entry dealt =
        new PicturePack(PicturePack.Topic.FOOD, "de")
            .entries().stream()
                .filter(entry -> clue.equals("Clue: " + entry.clue()))
                .findFirst()
                .orElseThrow();

    Run won = Run.in(home, dealt.word() + "\n", command);

    assertThat(won.out()).contains("Pictures: Food (German)");
    assertThat(won.lines("Puzzle: ")).last().asString().doesNotContain("_");
    assertThat(won.lines("Guesses left: ")).containsOnly("Guesses left: 6");
  }

  @Test
  void aSavedListCalledPicturesIsStillFoundByItsName() {
    new Store(home, problem -> {})
        .lists()
        .save(new SavedList("pictures", "en", List.of(new Entry("ox", ""))));

    assertThat(Run.in(home, "", "play", "--pack", "pictures").lines("Puzzle: "))
        .containsExactly("Puzzle: _ _");
    assertThat(Run.in(home, "", "play", "--pack", "pictures-en").out()).contains("All pictures");
  }
}

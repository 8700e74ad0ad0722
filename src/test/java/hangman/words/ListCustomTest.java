package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Where a list says nothing of itself, custom decides, and the other reading is offered. */
class ListCustomTest {
  @Test
  void titlesStayTheWordsBesideOneWordClues() throws ListException {
    Reading reading =
        Reading.of(
            "Star Wars: A New Hope\tspace\nMission: Impossible\tspies\nAvatar: The Way of Water\taliens");
    assertThat(reading.entries())
        .extracting(Entry::clue)
        .containsExactly("space", "spies", "aliens");
  }

  @Test
  void capitalsAboveMostColumnsMakeAHeaderOfNamesThatAreHalfKnown() throws ListException {
    String list =
        "Woordje,Meervoud,English,Bron\nhond,honden,dog,Boek\nkat,katten,cat,Les\nkoe,koeien,cow,Boek";
    assertThat(Reading.of(list).entries())
        .extracting(Entry::word)
        .containsExactly("hond", "kat", "koe");
  }

  @Test
  void bracketsOnNearlyEveryLineAreOfferedAsTheClues() throws ListException {
    String list =
        """
        cane (dog)
        gatto (cat)
        pane (bread)
        acqua (water)
        casa (house)
        libro (book)
        uovo (egg) pl. uova
        sole (sun)
        luna (moon)
        mare (sea)
        """;
    assertThat(Reading.of(list).notes()).contains(ListNote.Kind.MAYBE_SEPARATOR);
  }
}

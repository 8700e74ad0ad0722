package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Assets;
import org.junit.jupiter.api.Test;

class ClassroomTest {
  @Test
  void blocksWhatThePublicListsMiss() {
    assertUnfit("suicidal,lynched,heroin,fentanyl,genocide,beheading,octoroon,brothels,tortured");
  }

  @Test
  void blocksInflectionsAndCompounds() {
    assertUnfit("shitstorm,bastards,pissy,raped,rapists,molested,pornographic,dumbasses");
  }

  @Test
  void ignoresCaseAccentsAndPossessives() {
    assertUnfit("SHIT,Hitler's,bitch’s,whores',Führer,'damn'");
  }

  @Test
  void findsWordsAndPhrasesInsideLongerText() {
    assertUnfit("What the hell?,a half-assed job,Self-Harm,the gas  chambers,go kill yourself now");
  }

  @Test
  void allowsWordsThatOnlyLookRude() {
    assertFit("class,assess,assessed,assists,cockpit,grape,therapist,heroine,Essex,basement");
    assertFit("Scunthorpe,butter,spicy,pudding,testing,scrap,sextet,squawk,peer,Yamashita,who're");
  }

  @Test
  void allowsHarmlessWordsOnThePublicLists() {
    assertFit("banana,fairy,Mexican,Jewish,gay,church,kumquat,Nancy,To Kill a Mockingbird,it's M");
  }

  @Test
  void allowsTextWithNoEnglishWords() {
    assertFit(", ,?!,1984,привет");
  }

  @Test
  void everyEntryOfTheListCanMatch() {
    assertThat(Assets.text("english/blocked.txt").lines()).isNotEmpty().noneMatch(Classroom::isFit);
  }

  private static void assertFit(String texts) {
    assertThat(texts.split(",", -1)).allMatch(Classroom::isFit);
  }

  private static void assertUnfit(String texts) {
    assertThat(texts.split(",", -1)).noneMatch(Classroom::isFit);
  }
}

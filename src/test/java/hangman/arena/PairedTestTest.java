package hangman.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairedTestTest {
  /** Twice the binomial tail: 2/2^5, 2/2^6, 2(1+10+45)/2^10, and so on. */
  @ParameterizedTest
  @CsvSource({
    "0,0,1,false",
    "5,0,0.0625,false",
    "6,0,0.03125,true",
    "0,6,0.03125,false",
    "8,2,0.109375,false",
    "7,7,1,false",
    "61,39,0.0352,true",
    "5100,4900,0.0466,true"
  })
  void isTheExactSignTest(int ahead, int behind, double p, boolean better) {
    PairedTest test = new PairedTest(ahead, behind);
    assertThat(test.p()).isCloseTo(p, within(0.0001));
    assertThat(test.firstIsBetter()).isEqualTo(better);
  }
}

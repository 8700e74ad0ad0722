package hangman.words;

/** Reads the bundled tables straight from their bytes, which keeps a cold start short. */
final class NumberScanner {
  private static final float[] CHANCES = new float[128];

  static {
    for (int halfBits = 1; halfBits < CHANCES.length; halfBits++) {
      CHANCES[halfBits] = (float) Math.pow(2, -halfBits / 2.0);
    }
  }

  private final byte[] bytes;
  private int position;

  NumberScanner(byte[] bytes) {
    this.bytes = bytes;
  }

  int position() {
    return position;
  }

  boolean atLineEnd() {
    return bytes[position] == '\n';
  }

  boolean pastLineEnd() {
    return bytes[position - 1] == '\n';
  }

  void skipField() {
    while (bytes[position] > ' ') {
      position++;
    }
    position++;
  }

  /** A field and the separator after it; an empty field is 0. */
  int number() {
    int number = 0;
    for (byte digit = bytes[position++]; digit > ' '; digit = bytes[position++]) {
      number = number * 10 + digit - '0';
    }
    return number;
  }

  /** A field that gives a chance as its cost in half-bits; an empty field is no chance. */
  float chance() {
    return CHANCES[number()];
  }
}

package hangman.store.files;

/** Turns any text into a file name that is safe on every file system and in every locale. */
public final class FileNames {
  public static final String EXTENSION = ".txt";

  private static final int MAX_READABLE = 32;
  private static final long FNV_OFFSET = 0xcbf29ce484222325L;
  private static final long FNV_PRIME = 0x100000001b3L;

  private FileNames() {}

  /** The letters are for people. The hash tells names apart; SHA-256 is too slow to load. */
  public static String of(String text) {
    StringBuilder name = new StringBuilder();
    long hash = FNV_OFFSET;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      hash = (hash ^ (c >> 8)) * FNV_PRIME;
      hash = (hash ^ (c & 0xff)) * FNV_PRIME;
      if (c < 128 && Character.isLetterOrDigit(c) && name.length() < MAX_READABLE) {
        name.append(Character.toLowerCase(c));
      }
    }
    return name + "_" + Long.toHexString(hash) + EXTENSION;
  }
}

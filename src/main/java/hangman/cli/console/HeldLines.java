package hangman.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Output that waits until a command is known to succeed, as far as it fits in a small heap. */
public final class HeldLines {
  private static final int BLOCK_LENGTH = 1 << 16;
  private static final int MAX_BYTES = 32 << 20;

  private final List<byte[]> blocks = new ArrayList<>();
  private final StringBuilder last = new StringBuilder();
  private int bytes;

  public void add(String line) {
    if (isWhole() && last.append(line).length() >= BLOCK_LENGTH) {
      byte[] block = last.toString().getBytes(UTF_8);
      blocks.add(block);
      bytes += block.length;
      last.setLength(0);
    }
  }

  /** Whether every line was kept. */
  public boolean isWhole() {
    return bytes < MAX_BYTES;
  }

  public void printTo(PrintWriter out) {
    blocks.forEach(block -> out.print(new String(block, UTF_8)));
    out.print(last);
  }
}

package hangman.tools;

import java.awt.Color;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/**
 * Times launches to the first sight of a puzzle, turn about with a bare Swing frame, by watching
 * the screen. It needs a display with a window manager, and an otherwise idle machine.
 */
public final class LaunchBenchmark {
  private static final int RUNS = 15;

  /** The light theme's blank tile, which is on screen only once a round has been dealt. */
  private static final int TILE = 0xEFEAE0;

  private static final int LEAST_TILE_PIXELS = 60;

  private LaunchBenchmark() {}

  /** Takes the commands to compare, with {@code --} between them. */
  public static void main(String[] args) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes =
        Path.of(Bare.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    List<String> bare = List.of(java, "-cp", classes, Bare.class.getName());
    List<List<String>> commands = new ArrayList<>(List.of(bare, new ArrayList<>()));
    for (String word : args) {
      if (word.equals("--")) {
        commands.add(new ArrayList<>());
      } else {
        commands.get(commands.size() - 1).add(word);
      }
    }
    Robot screen = new Robot();
    long[][] millis = new long[commands.size()][RUNS];
    for (int run = 0; run < RUNS; run++) {
      for (int each = 0; each < commands.size(); each++) {
        millis[each][run] = time(commands.get(each), screen);
      }
    }
    Arrays.stream(millis).forEach(Arrays::sort);
    for (int each = 0; each < commands.size(); each++) {
      System.out.printf(
          "%5d ms, %.2f times a bare frame (median of %d): %s%n",
          millis[each][RUNS / 2],
          (double) millis[each][RUNS / 2] / millis[0][RUNS / 2],
          RUNS,
          String.join(" ", commands.get(each)));
    }
  }

  private static long time(List<String> command, Robot screen) throws Exception {
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).inheritIO().start();
    while (!showsTiles(screen)) {
      if (!process.isAlive() || System.nanoTime() - start > 20e9) {
        process.destroy();
        throw new IllegalStateException("No puzzle appeared; the benchmark needs the light theme");
      }
      Thread.sleep(5);
    }
    long millis = (System.nanoTime() - start) / 1_000_000;
    process.destroy();
    process.waitFor();
    Thread.sleep(300);
    return millis;
  }

  private static boolean showsTiles(Robot screen) {
    Point centre = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
    BufferedImage row = screen.createScreenCapture(new Rectangle(centre.x, centre.y - 10, 300, 1));
    return IntStream.range(0, row.getWidth())
            .filter(x -> (row.getRGB(x, 0) & 0xFFFFFF) == TILE)
            .count()
        >= LEAST_TILE_PIXELS;
  }

  /** A frame with one label, in Swing's default look. */
  public static final class Bare {
    private Bare() {}

    public static void main(String[] args) {
      SwingUtilities.invokeLater(
          () -> {
            JFrame frame = new JFrame("Bare");
            frame.add(new JLabel("Bare"));
            frame.getContentPane().setBackground(new Color(TILE));
            frame.setSize(960, 660);
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
          });
    }
  }
}

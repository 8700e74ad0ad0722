package hangman.tools;

import hangman.desktop.kit.Pen;
import hangman.desktop.picture.Picture;
import hangman.game.Motif;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Writes the window's icon as an ICO file, for the Windows launchers and installer. */
public final class WindowsIcon {
  private static final int[] SIDES = {16, 24, 32, 48, 64, 256};
  private static final int HEADER_BYTES = 6;
  private static final int ENTRY_BYTES = 16;

  private WindowsIcon() {}

  /** Takes the file to write. */
  public static void main(String[] args) throws IOException {
    ByteBuffer index =
        ByteBuffer.allocate(HEADER_BYTES + ENTRY_BYTES * SIDES.length)
            .order(ByteOrder.LITTLE_ENDIAN);
    index.putShort((short) 0).putShort((short) 1).putShort((short) SIDES.length);
    ByteArrayOutputStream images = new ByteArrayOutputStream();
    for (int side : SIDES) {
      int start = images.size();
      ImageIO.write(draw(side), "png", images);
      // A side of 256 is written as 0. Then: no palette, one plane, 32 bits a pixel.
      index
          .put((byte) side)
          .put((byte) side)
          .putShort((short) 0)
          .putShort((short) 1)
          .putShort((short) 32);
      index.putInt(images.size() - start).putInt(index.capacity() + start);
    }
    try (var out = Files.newOutputStream(Path.of(args[0]))) {
      out.write(index.array());
      images.writeTo(out);
    }
  }

  private static BufferedImage draw(int side) {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = Pen.smooth(image.getGraphics());
    g.scale((double) side / Picture.SIZE, (double) side / Picture.SIZE);
    Picture.of(Motif.GALLOWS).paintIcon(g);
    g.dispose();
    return image;
  }
}

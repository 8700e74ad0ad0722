package hangman.words.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.words.format.FormatException.Problem;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;

/**
 * A zip archive in memory. The JDK's {@code ZipFile} needs a file, and its {@code ZipInputStream}
 * neither sees the declared sizes first nor reads a stored entry that has a data descriptor.
 */
final class Zip {
  private static final int END = 0x06054b50;
  private static final int END_LENGTH = 22;
  private static final int ZIP64_LOCATOR = 0x07064b50;
  private static final int ZIP64_LOCATOR_LENGTH = 20;
  private static final int DIRECTORY_ENTRY = 0x02014b50;
  private static final int DIRECTORY_ENTRY_LENGTH = 46;
  private static final int LOCAL_HEADER_LENGTH = 30;
  private static final long SEE_ZIP64 = 0xFFFFFFFFL;

  private final byte[] bytes;
  private final ByteBuffer numbers;
  private final Map<String, Part> parts = new HashMap<>();
  private final Set<Part> verified = new HashSet<>();
  private boolean encrypted;

  private record Part(boolean stored, long crc, long size, int start, int packedSize) {}

  Zip(byte[] bytes) throws FormatException {
    this.bytes = bytes;
    numbers = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    try {
      readDirectory();
    } catch (IndexOutOfBoundsException | ArithmeticException e) {
      throw damaged();
    }
  }

  boolean has(String name) {
    return parts.containsKey(key(name));
  }

  /** Refuses an archive that is encrypted, or that declares more than the limit. */
  void checkReadable() throws FormatException {
    if (encrypted) {
      throw new FormatException(Problem.PASSWORD, 0);
    }
    Allowance declared = new Allowance(Limits.UNPACKED_MEGABYTES);
    for (Part part : parts.values()) {
      declared.spend(Math.min(part.size(), Integer.MAX_VALUE));
    }
  }

  /** A part that must be there, at its root element. */
  Xml xml(String name) throws FormatException {
    Part part = parts.get(key(name));
    if (part == null) {
      throw damaged();
    }
    try {
      verify(part);
      return Xml.ofPart(decode(unpack(part)));
    } catch (IOException e) {
      throw damaged();
    }
  }

  /** Unpacks a part once to no purpose, so that no row comes from one that is corrupt or lies. */
  private synchronized void verify(Part part) throws IOException, FormatException {
    if (verified.contains(part)) {
      return;
    }
    Allowance unpacked = new Allowance(Limits.UNPACKED_MEGABYTES);
    CRC32 crc = new CRC32();
    long size = 0;
    byte[] buffer = new byte[1 << 16];
    try (InputStream in = unpack(part)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        unpacked.spend(count);
        crc.update(buffer, 0, count);
        size += count;
      }
    }
    if (size != part.size() || crc.getValue() != part.crc()) {
      throw damaged();
    }
    verified.add(part);
  }

  private InputStream unpack(Part part) {
    InputStream packed = new ByteArrayInputStream(bytes, part.start(), part.packedSize());
    if (part.stored()) {
      return packed;
    }
    return new InflaterInputStream(packed, new Inflater(true), 1 << 13) {
      @Override
      public void close() {
        inf.end();
      }
    };
  }

  /** Office files are in UTF-8, or in UTF-16 with a byte order mark. */
  private static Reader decode(InputStream part) throws IOException {
    InputStream in = new BufferedInputStream(part);
    in.mark(1);
    Charset charset = in.read() >= 0xFE ? UTF_16 : UTF_8;
    in.reset();
    return new InputStreamReader(in, charset.newDecoder());
  }

  private void readDirectory() throws FormatException {
    int end = bytes.length - END_LENGTH;
    while (numbers.getInt(end) != END) {
      end--;
    }
    long count = twoBytes(end + 10);
    long start = fourBytes(end + 16);
    int locator = end - ZIP64_LOCATOR_LENGTH;
    if (locator >= 0 && numbers.getInt(locator) == ZIP64_LOCATOR) {
      int end64 = Math.toIntExact(numbers.getLong(locator + 8));
      count = numbers.getLong(end64 + 32);
      start = numbers.getLong(end64 + 48);
    }
    int at = Math.toIntExact(start);
    for (int i = 0; i < count; i++) {
      if (i == Limits.PARTS) {
        throw Limits.tooLarge();
      }
      at = readEntry(at);
    }
  }

  /** Returns where the next entry starts. */
  private int readEntry(int at) throws FormatException {
    if (numbers.getInt(at) != DIRECTORY_ENTRY) {
      throw damaged();
    }
    encrypted |= (twoBytes(at + 8) & 1) != 0;
    int name = at + DIRECTORY_ENTRY_LENGTH;
    int extra = name + twoBytes(at + 28);
    int comment = extra + twoBytes(at + 30);
    long[] fields = {fourBytes(at + 24), fourBytes(at + 20), fourBytes(at + 42)};
    widen(fields, extra, comment);
    long size = fields[0];
    int packedSize = Math.toIntExact(fields[1]);
    int header = Math.toIntExact(fields[2]);
    int start = header + LOCAL_HEADER_LENGTH + twoBytes(header + 26) + twoBytes(header + 28);
    Objects.checkFromIndexSize(start, packedSize, bytes.length);
    if (size < 0) {
      throw damaged();
    }
    parts.put(
        key(new String(bytes, name, extra - name, UTF_8)),
        new Part(
            twoBytes(at + 10) == ZipEntry.STORED, fourBytes(at + 16), size, start, packedSize));
    return comment + twoBytes(at + 32);
  }

  /** Streaming writers put sizes in the Zip64 extra field, however small they are. */
  private void widen(long[] fields, int extra, int end) {
    int at = extra;
    while (at < end && twoBytes(at) != 1) {
      at += 4 + twoBytes(at + 2);
    }
    at += 4;
    for (int i = 0; i < fields.length && at < end; i++) {
      if (fields[i] == SEE_ZIP64) {
        fields[i] = numbers.getLong(at);
        at += Long.BYTES;
      }
    }
  }

  private int twoBytes(int at) {
    return Short.toUnsignedInt(numbers.getShort(at));
  }

  private long fourBytes(int at) {
    return Integer.toUnsignedLong(numbers.getInt(at));
  }

  /** Office ignores case in the names of parts, and some Windows tools write backslashes. */
  private static String key(String name) {
    String key = name.replace('\\', '/').toLowerCase(Locale.ROOT);
    return key.startsWith("/") ? key.substring(1) : key;
  }

  private static FormatException damaged() {
    return new FormatException(Problem.DAMAGED, 0);
  }
}

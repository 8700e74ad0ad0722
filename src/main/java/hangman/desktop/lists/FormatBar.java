package hangman.desktop.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import hangman.words.ListLayout;
import hangman.words.ListOptions;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;

/**
 * Shows how a file was read, and lets the user correct it. What they leave alone is detected
 * afresh.
 */
final class FormatBar extends JPanel {
  private static final List<String> CHARSETS =
      List.of(
          ("UTF-8 UTF-16LE UTF-16BE windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255"
                  + " windows-1256 windows-1257 KOI8-R x-MacRoman Shift_JIS GBK Big5 EUC-KR")
              .split(" ", -1));
  private static final List<String> SEPARATORS =
      List.of("", "\t", ",", ";", "|", " - ", ":", "=", "/", ListOptions.CHANGE_OF_SCRIPT);
  private static final int MOST_SKIPPED = 10;

  private final Choice<Charset> charset = new Choice<>("format.charset", List.of(), Charset::name);
  private final Choice<String> separator =
      new Choice<>("format.separator", List.of(), FormatBar::separatorName);
  private final Choice<Integer> skip = new Choice<>("format.skip", List.of(), String::valueOf);

  FormatBar(Consumer<UnaryOperator<ListOptions>> correct) {
    super(
        Ui.grid(
            "insets 0, gap 6, fillx",
            "[][40:40, grow 13, fill][][40:40, grow 12, fill][][40:40, grow 5, fill]"));
    setOpaque(false);
    charset.onChoice(value -> correct.accept(options -> options.withCharset(value)));
    separator.onChoice(value -> correct.accept(options -> options.withSeparator(value)));
    skip.onChoice(value -> correct.accept(options -> options.withSkipRows(value)));

    for (Choice<?> choice : List.of(charset, separator, skip)) {
      add(Ui.styled(Ui.labelFor(choice), "muted"), "gapleft 4");
      add(choice, "wmin 0");
    }
  }

  /** Offers every correction, for a file that may turn out not to be readable as it is. */
  void reset() {
    show(new ListLayout(UTF_8, "", 0, 0, ListOptions.NO_CLUE, 1, true, "", ""));
  }

  void show(ListLayout layout) {
    offer(
        charset,
        CHARSETS.stream().filter(Charset::isSupported).map(Charset::forName),
        layout.charset());
    offer(separator, SEPARATORS.stream(), layout.separator());
    offer(skip, IntStream.rangeClosed(0, MOST_SKIPPED).boxed(), layout.skipRows());

    charset.setEnabled(layout.text());
    separator.setEnabled(layout.separated());
    skip.setEnabled(layout.tabular());
  }

  private static <T> void offer(Choice<T> choice, Stream<T> usual, T used) {
    choice.setValues(Stream.concat(usual, Stream.of(used)).distinct().toList());
    choice.select(used);
  }

  private static String separatorName(String text) {
    return switch (text) {
      case "" -> Messages.get("format.none");
      case ListOptions.CHANGE_OF_SCRIPT -> Messages.get("format.script");
      case "\t" -> Messages.get("format.tab");
      case "," -> Messages.get("format.comma");
      case ";" -> Messages.get("format.semicolon");
      default -> '"' + text + '"';
    };
  }
}

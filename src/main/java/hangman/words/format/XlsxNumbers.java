package hangman.words.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Shows a workbook's numbers much as their cells do. Dates are year-month-day whatever the format,
 * since Excel takes their order from the computer it runs on. Currency signs and units are left
 * out.
 */
final class XlsxNumbers {
  private static final MathContext EXCEL_PRECISION = new MathContext(15);
  private static final int LONGEST_CODE = 255;
  private static final int SECONDS_IN_A_DAY = 86_400;
  private static final int DAYS_TO_YEAR_10000 = 2_958_466;

  /** Excel counts a 29 February 1900, which never was. */
  private static final int FALSE_LEAP_DAY = 60;

  /** Quoted and escaped text, padding, colours and locales; not elapsed time, such as [h]. */
  private static final Pattern LITERALS =
      Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+\\])[^\\]]*\\]|general|am/pm|a/p");

  private final boolean from1904;
  private final List<String> codeOfStyle = new ArrayList<>();

  XlsxNumbers(boolean from1904) {
    this.from1904 = from1904;
  }

  void readStyles(Xml xml) throws FormatException {
    Map<Integer, String> codes = new HashMap<>();
    while (xml.nextChild(Xml.ROOT)) {
      String list = xml.name();
      for (int parent = xml.depth(); xml.nextChild(parent); ) {
        int id = xml.count("numFmtId", 0);
        if (list.equals("numFmts")) {
          codes.put(id, bare(xml.kept("formatCode")));
        } else if (list.equals("cellXfs")) {
          codeOfStyle.add(xml.keep(codes.getOrDefault(id, builtIn(id))));
        }
      }
    }
  }

  String show(String value, int style) {
    double number;
    try {
      number = Double.parseDouble(value);
    } catch (NumberFormatException e) {
      return value;
    }
    if (!Double.isFinite(number)) {
      return "";
    }
    String code = style < codeOfStyle.size() ? codeOfStyle.get(style) : "";
    if (hasAny(code, "ydmhs") && number >= 0 && number < DAYS_TO_YEAR_10000) {
      return moment(number, code);
    }
    if (code.contains("?/") && Math.abs(number) < Integer.MAX_VALUE) {
      return (number < 0 ? "-" : "") + fraction(Math.abs(number), code);
    }
    BigDecimal exact = BigDecimal.valueOf(number).round(EXCEL_PRECISION);
    return code.contains("%") ? decimal(exact.movePointRight(2), code) + "%" : decimal(exact, code);
  }

  /** As much of the formats in ECMA-376, 18.8.30, as matters here. */
  private static String builtIn(int id) {
    return switch (id) {
      case 1 -> "0";
      case 2 -> "0.00";
      case 3, 37, 38 -> "#,##0";
      case 4, 39, 40 -> "#,##0.00";
      case 9 -> "0%";
      case 10 -> "0.00%";
      case 12 -> "# ?/?";
      case 13 -> "# ??/??";
      case 14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58 -> "ymd";
      case 18, 20, 32 -> "h:mm";
      case 19, 21, 33 -> "h:mm:ss";
      case 22 -> "ymd h:mm";
      case 45, 47 -> "mm:ss";
      case 46 -> "[h]:mm:ss";
      default -> "";
    };
  }

  /** The placeholders of a code's section for positive numbers. */
  private static String bare(String code) {
    String known = code.length() > LONGEST_CODE ? "" : code.toLowerCase(Locale.ROOT);
    return LITERALS.matcher(known).replaceAll("").split(";", -1)[0];
  }

  private String moment(double serial, String code) {
    long seconds = Math.round(serial * SECONDS_IN_A_DAY);
    long days = seconds / SECONDS_IN_A_DAY;
    LocalDate date =
        from1904
            ? LocalDate.of(1904, 1, 1).plusDays(days)
            : LocalDate.of(1899, 12, days < FALSE_LEAP_DAY ? 31 : 30).plusDays(days);
    if (!hasAny(code, "hs")) {
      return date.toString();
    }
    long hours = (code.contains("[") ? seconds : seconds % SECONDS_IN_A_DAY) / 3600;
    String time =
        (code.contains("h") || hours > 0 ? twoDigits(hours) + ":" : "")
            + twoDigits(seconds / 60 % 60)
            + (code.contains("s") ? ":" + twoDigits(seconds % 60) : "");
    return hasAny(code, "yd") ? date + " " + time : time;
  }

  private static String twoDigits(long number) {
    return (number < 10 ? "0" : "") + number;
  }

  private static String fraction(double number, String code) {
    int largest = code.contains("/??") || hasAny(code, "123456789") ? 99 : 9;
    int below = 1;
    for (int tried = 2; tried <= largest; tried++) {
      if (error(number, tried) < error(number, below)) {
        below = tried;
      }
    }
    long above = Math.round(number * below);
    String rest = (above % below) + "/" + below;
    if (above % below == 0) {
      return Long.toString(above / below);
    }
    return above < below ? rest : (above / below) + " " + rest;
  }

  private static double error(double number, int below) {
    return Math.abs(number - Math.rint(number * below) / below);
  }

  private static String decimal(BigDecimal number, String code) {
    if (!hasAny(code, "0#") || code.contains("e")) {
      return number.stripTrailingZeros().toPlainString();
    }
    String[] sides = (code + ".").split("\\.", -1);
    BigDecimal rounded =
        number.setScale(count(sides[1], "0#?"), RoundingMode.HALF_UP).stripTrailingZeros();
    rounded = rounded.setScale(Math.max(rounded.scale(), count(sides[1], "0")));
    StringBuilder text = new StringBuilder(rounded.abs().toPlainString());
    int whole = text.indexOf(".") < 0 ? text.length() : text.indexOf(".");
    for (int at = whole - 3; at > 0 && sides[0].contains(",#"); at -= 3) {
      text.insert(at, ',');
    }
    String zeros = "0".repeat(Math.max(0, count(sides[0], "0") - whole));
    return (rounded.signum() < 0 ? "-" : "") + zeros + text;
  }

  private static boolean hasAny(String code, String placeholders) {
    return count(code, placeholders) > 0;
  }

  private static int count(String code, String placeholders) {
    int count = 0;
    for (int i = 0; i < code.length(); i++) {
      count += placeholders.indexOf(code.charAt(i)) < 0 ? 0 : 1;
    }
    return count;
  }
}

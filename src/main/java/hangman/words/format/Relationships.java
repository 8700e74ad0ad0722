package hangman.words.format;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The parts that one part of an xlsx or docx file refers to. */
final class Relationships {
  private final Map<String, Target> targets = new LinkedHashMap<>();

  private record Target(String type, String part) {}

  /** Those of the package itself if {@code part} is empty. */
  Relationships(Zip zip, String part) throws FormatException {
    String folder = part.substring(0, part.lastIndexOf('/') + 1);
    String list = folder + "_rels/" + part.substring(folder.length()) + ".rels";
    if (!zip.has(list)) {
      return;
    }
    try (Xml xml = zip.xml(list)) {
      while (xml.nextChild(Xml.ROOT)) {
        // Strict and transitional files differ in all but the last step of a type.
        String type = xml.attribute("Type");
        if (!type.endsWith("/hyperlink") && !type.endsWith("/image")) {
          targets.put(xml.kept("Id"), new Target(xml.kept("Type"), resolve(folder, xml)));
        }
      }
    }
  }

  Optional<String> ofType(String type) {
    return targets.values().stream()
        .filter(target -> target.type().endsWith("/" + type))
        .map(Target::part)
        .findFirst();
  }

  /** Empty if there is none, which no archive has as a part. */
  String part(String id) {
    Target target = targets.get(id);
    return target == null ? "" : target.part();
  }

  boolean isOfType(String id, String type) {
    Target target = targets.get(id);
    return target != null && target.type().endsWith("/" + type);
  }

  private static String resolve(String folder, Xml relationship) throws FormatException {
    String target = relationship.attribute("Target").replace('\\', '/');
    Deque<String> steps = new ArrayDeque<>();
    for (String step : (target.startsWith("/") ? target : folder + target).split("/", -1)) {
      if (step.equals("..")) {
        steps.pollLast();
      } else if (!step.isEmpty() && !step.equals(".")) {
        steps.add(step);
      }
    }
    return relationship.keep(String.join("/", steps));
  }
}

package hangman.play.gallery;

/** Cards under one heading, which is the message {@code gallery.shelf.NAME}. */
public record Shelf(String name, List<ListCard> cards) {
  public String heading() {
    return Messages.get(key());
  }

  String key() {
    return "gallery.shelf." + name;
  }
}

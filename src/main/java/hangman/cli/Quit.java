package hangman.cli;

/** The player asked to stop, or no one reads the output any more. It is no failure. */
final class Quit extends RuntimeException {}

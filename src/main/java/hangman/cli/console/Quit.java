package hangman.cli.console;

/** The player asked to stop, or no one reads the output any more. It is no failure. */
public final class Quit extends RuntimeException {}

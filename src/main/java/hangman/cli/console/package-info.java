/** The terminal itself: its streams, its encoding, and reading a line. Internal. */
@NullMarked
package hangman.cli.console;

import org.jspecify.annotations.NullMarked;

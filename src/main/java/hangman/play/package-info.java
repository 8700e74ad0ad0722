/**
 * The window's four places without the window: which match each has, and when one gives way to the
 * next. Internal: other programs must not rely on it.
 */
@NullMarked
package hangman.play;

import org.jspecify.annotations.NullMarked;

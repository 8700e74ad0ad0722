/** The review of a finished round. */
@NullMarked
package hangman.desktop.review;

import org.jspecify.annotations.NullMarked;

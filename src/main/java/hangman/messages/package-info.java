/** The interface text in each language, and how it is filled in. Internal. */
@NullMarked
package hangman.messages;

import org.jspecify.annotations.NullMarked;

/** The drawings that count the misses, and the sounds that go with them. */
@NullMarked
package hangman.desktop.picture;

import org.jspecify.annotations.NullMarked;

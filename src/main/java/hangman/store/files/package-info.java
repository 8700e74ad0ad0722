/**
 * How rows get to the disk and back, whatever they are rows of. Start at {@link
 * hangman.store.files.Journal}. Internal.
 */
@NullMarked
package hangman.store.files;

import org.jspecify.annotations.NullMarked;

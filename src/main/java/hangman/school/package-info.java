/**
 * Work handed to a class as files: an assignment, each pupil's result, the report on them, and a
 * worksheet. Internal: other programs must not rely on it.
 */
@NullMarked
package hangman.school;

import org.jspecify.annotations.NullMarked;

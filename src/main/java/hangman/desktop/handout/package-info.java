/** A teacher's pages under Class: setting an assignment, reading its results, and worksheets. */
@NullMarked
package hangman.desktop.handout;

import org.jspecify.annotations.NullMarked;

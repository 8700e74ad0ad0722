/**
 * Many rounds as one match: a plan fixed at the start, a log of events, and a state derived from
 * the two. Internal: other programs must not rely on it.
 */
@NullMarked
package hangman.match;

import org.jspecify.annotations.NullMarked;

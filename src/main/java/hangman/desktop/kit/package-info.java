/** What screens are built from: controls, theme, settings and workers. */
@NullMarked
package hangman.desktop.kit;

import org.jspecify.annotations.NullMarked;

/** Painted charts and bars. */
@NullMarked
package hangman.desktop.chart;

import org.jspecify.annotations.NullMarked;

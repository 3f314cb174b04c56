/** The application entry point and feature wiring. */
@NullMarked
package inkstack.app;

import org.jspecify.annotations.NullMarked;

/** Exports sprites as images, animations, sheets and engine data, and stores repeatable exports as presets. */
@NullMarked
package inkstack.export;

import org.jspecify.annotations.NullMarked;

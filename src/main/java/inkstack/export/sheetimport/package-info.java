/** Imports sprite sheets as frames, using a specified or detected grid or the sheet's JSON. */
@NullMarked
package inkstack.export.sheetimport;

import org.jspecify.annotations.NullMarked;

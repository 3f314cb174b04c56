/** Runs Lua scripts that use Aseprite's API, with no window. */
@NullMarked
package inkstack.script;

import org.jspecify.annotations.NullMarked;

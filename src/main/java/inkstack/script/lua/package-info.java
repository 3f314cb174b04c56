/** Converts values and calls between Java and Lua 5.4. */
@NullMarked
package inkstack.script.lua;

import org.jspecify.annotations.NullMarked;

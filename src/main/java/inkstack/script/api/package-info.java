/** The Java functions behind the Lua modules of the scripting API. */
@NullMarked
package inkstack.script.api;

import org.jspecify.annotations.NullMarked;

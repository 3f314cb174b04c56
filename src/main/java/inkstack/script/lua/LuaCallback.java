package inkstack.script.lua;

/**
 * A Lua function that was passed to Java. It stays reachable until it is released or its state is closed.
 *
 * @param reference its key in the Lua registry
 */
public record LuaCallback(int reference) {}

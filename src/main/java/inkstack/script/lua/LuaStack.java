package inkstack.script.lua;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.HeapGuard;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.Lua;

/** Moves values between Java and the stack of a Lua thread. No Java object is ever pushed. */
final class LuaStack {
    private static final int MAX_DEPTH = 64;

    private LuaStack() {}

    /** Copies the values from {@code firstIndex} to the top of the stack, keyed from 1. */
    static LuaTable readValues(Lua lua, int firstIndex) {
        Map<Object, Object> values = new HashMap<>();
        int top = lua.getTop();
        for (int index = firstIndex; index <= top; index++) {
            Object value = readValue(lua, index, 0);
            if (value != null) {
                values.put(index - firstIndex + 1, value);
            }
        }
        return new LuaTable(values);
    }

    private static @Nullable Object readValue(Lua lua, int index, int depth) {
        return switch (lua.type(index)) {
            case BOOLEAN -> lua.toBoolean(index);
            case NUMBER -> lua.isInteger(index) ? (Object) lua.toInteger(index) : (Object) lua.toNumber(index);
            case STRING -> readBytes(lua, index);
            case TABLE -> readTable(lua, index, depth);
            case FUNCTION -> {
                lua.pushValue(index);
                yield new LuaCallback(lua.ref());
            }
            case null, default -> null;
        };
    }

    static byte[] readBytes(Lua lua, int index) {
        ByteBuffer buffer = lua.toDirectBuffer(index);
        if (buffer == null) {
            return new byte[0];
        }
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }

    private static LuaTable readTable(Lua lua, int index, int depth) {
        requireDepth(depth);
        Map<Object, Object> entries = new HashMap<>();
        lua.checkStack(3);
        lua.pushNil();
        while (lua.next(index) != 0) {
            int top = lua.getTop();
            Object key = switch (readValue(lua, top - 1, depth + 1)) {
                case byte[] name -> new String(name, StandardCharsets.UTF_8);
                case Long position -> position.intValue();
                case null, default -> null;
            };
            Object value = readValue(lua, top, depth + 1);
            if (key != null && value != null) {
                entries.put(key, value);
            }
            lua.pop(1);
        }
        return new LuaTable(entries);
    }

    private static void requireDepth(int depth) {
        if (depth > MAX_DEPTH) {
            throw new InvalidRequestException("table nesting depth exceeds " + MAX_DEPTH);
        }
    }

    /** Pushes a value of a type that {@link LuaFunctions.Implementation#call} lists. */
    static void pushValue(Lua lua, @Nullable Object value) {
        switch (value) {
            case null -> lua.pushNil();
            case Boolean flag -> lua.push(flag.booleanValue());
            case Double _, Float _ -> lua.push((Number) value);
            case Number number -> lua.push(number.longValue());
            case String text -> pushText(lua, text);
            case byte[] bytes -> pushBytes(lua, bytes);
            case int[] numbers -> pushValue(lua, IntStream.of(numbers).boxed().toList());
            case Point(int x, int y) -> pushValue(lua, Map.of("x", x, "y", y));
            case Rect(int x, int y, int width, int height) ->
                pushValue(lua, Map.of("x", x, "y", y, "width", width, "height", height));
            case LuaCallback callback -> lua.refGet(callback.reference());
            case LuaTable table -> pushValue(lua, table.getEntries());
            case List<?> list -> {
                lua.createTable(list.size(), 0);
                int position = 0;
                for (Object element : list) {
                    pushValue(lua, element);
                    lua.rawSetI(-2, ++position);
                }
            }
            case Map<?, ?> map -> {
                lua.createTable(0, map.size());
                map.forEach((key, element) -> {
                    pushValue(lua, key);
                    pushValue(lua, element);
                    lua.rawSet(-3);
                });
            }
            default -> throw new IllegalArgumentException("cannot pass a " + value.getClass() + " to Lua");
        }
    }

    /** The library pushes JNI's modified UTF-8, which differs from UTF-8 in NUL and in surrogate pairs. */
    private static void pushText(Lua lua, String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) == 0 || Character.isSurrogate(text.charAt(index))) {
                pushBytes(lua, text.getBytes(StandardCharsets.UTF_8));
                return;
            }
        }
        lua.push(text);
    }

    /** The library cannot push arbitrary bytes, so they are evaluated as a string literal. */
    private static void pushBytes(Lua lua, byte[] bytes) {
        byte[] prefix = "return'".getBytes(StandardCharsets.US_ASCII);
        byte[] source = Arrays.copyOf(prefix, HeapGuard.checkArrayLength(prefix.length + 2L * bytes.length + 1));
        int length = prefix.length;
        for (byte value : bytes) {
            if (value == '\\' || value == '\'' || value == '\n' || value == '\r') {
                source[length++] = '\\';
            }
            source[length++] = value == '\n' ? (byte) 'n' : value == '\r' ? (byte) 'r' : value;
        }
        source[length++] = '\'';
        pushChunk(lua, source, length, "=[api]string");
        lua.pCall(0, 1);
    }

    /** Compiles the first {@code length} bytes of {@code source}, and pushes the function. */
    static void pushChunk(Lua lua, byte[] source, int length, String name) {
        try (Arena arena = Arena.ofConfined()) {
            lua.load(arena.allocate(length).asByteBuffer().put(0, source, 0, length), name);
        }
    }
}

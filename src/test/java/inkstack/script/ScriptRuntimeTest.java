package inkstack.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import inkstack.script.lua.ScriptException;
import inkstack.script.session.ScriptSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptRuntimeTest {
    @TempDir
    Path root;

    private Path project;
    private RecordingHost host;
    private ScriptRuntime runtime;

    @BeforeEach
    void createRuntime() throws IOException {
        project = Files.createDirectory(root.resolve("project"));
        host = new RecordingHost(project);
        runtime = new ScriptRuntime(host, new ScriptSession());
    }

    @AfterEach
    void closeRuntime() {
        runtime.close();
    }

    private List<String> run(String source) {
        return runtime.runSource("test", source);
    }

    private void assertFails(String expectedText, String source) {
        String message = assertThrows(ScriptException.class, () -> run(source)).getMessage();
        assertTrue(message.contains(expectedText), message);
    }

    @Test
    void preservesTextAndNumbersInBothDirections() {
        runtime.getFunctions().addFunction("echo", arguments -> arguments.getTable(1));
        runtime.loadModule("echo", "exports.echo = native.echo");
        assertEquals(List.of("größe 😀", "true", "4294967295", "2.0"), run("""
                        local bytes = ""
                        for code = 0, 255 do bytes = bytes .. string.char(code) end
                        local copy = echo { "größe 😀", bytes, 0xffffffff, 2.0 }
                        return copy[1], copy[2] == bytes, copy[3], copy[4]"""));
        assertFails("test:1: 😀", "error('😀')");
    }

    @Test
    void callsBackIntoLuaFromACoroutine() {
        runtime.getFunctions()
                .addFunction(
                        "twice",
                        arguments ->
                                2 * runtime.call(arguments.getCallback(1), 20).getInt(1));
        runtime.loadModule("twice", "exports.twice = native.twice");
        assertEquals(
                List.of("42"),
                run("return coroutine.wrap(function() return twice(function(n) return n + 1 end) end)()"));
    }

    @Test
    void reportsTheLineOfTheScript() {
        assertFails("test:2: attempt to perform arithmetic", "local count = 1\nreturn count + nil");
        assertFails("test:3: os.exit is not supported", "\n\nos.exit()");
        assertFails("test:2: an argument is nil", "\nlocal value = os.getenv()");
        assertFails("test:1: unexpected symbol", "x = = 1");
    }

    @Test
    void hidesJavaNativeCodeAndBytecode() {
        assertEquals(
                List.of("nil", "nil", "nil", "nil", "nil"),
                run("return java, native, string.dump, load('return native')(), debug.getinfo(1, 'f').func"));
        assertFails("attempt to load a binary chunk", "assert(load('\\27Lua', 'chunk', 'b'))");
        assertFails("package.loadlib is not supported", "package.loadlib('library', 'open')");
        assertFails("debug.sethook is not supported", "debug.sethook()");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "loop()",
                "while true do pcall(loop) end",
                "while true do xpcall(loop, loop) end",
                "while true do coroutine.resume(coroutine.create(loop)) end",
                "coroutine.wrap(function() local _ <close> = setmetatable({}, {__close = loop}) loop() end)()",
                "setmetatable({}, {__gc = loop}) collectgarbage() loop()"
            })
    void cancelsAnEndlessLoop(String source) {
        host.warningListener = runtime::cancel;
        assertFails(
                "test:1: the script was cancelled",
                "local function loop() warn('running') while true do end end " + source);
        assertEquals(List.of("2"), run("return 1 + 1"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local list = {} while true do pcall(function() list[#list + 1] = {1, 2, 3, 4, 5, 6, 7, 8} end) end",
                "pcall(string.rep, 'x', 20 << 20)",
                "pcall(string.rep, 'x', 1 << 28)",
                "local list, text = {}, ('x'):rep(1 << 20) for i = 1, 200 do list[i] = text end table.concat(list)"
            })
    void endsRunawayAllocation(String source) {
        assertFails("test:1: the script exceeded the memory limit of 32 MiB", source);
        assertEquals(List.of("2"), run("return 1 + 1"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for _ = 1, 8 do text = text .. text end",
                "text = text .. text .. text .. text .. text .. text .. text .. text .. text",
                "text = ('%s'):rep(9):format(text, text, text, text, text, text, text, text, text)",
                "text = ('123456789'):gsub('.', function() return text end)",
                "text = string.pack('c40000000', text)"
            })
    void refusesOneAllocationBeyondTheMemoryLimit(String source) {
        run("text = ('x'):rep(4 << 20)");

        assertFails("the script exceeded the memory limit of 32 MiB", source);

        assertEquals(List.of("true"), run("return #text < 32 << 20"));
    }

    @Test
    void pixelIteratorSeesAndKeepsOtherEditsOfItsRow() {
        assertEquals(List.of("0 7 8 9", "7 7 9 5"), run("""
                        local image, seen = Sprite(4, 1, ColorMode.INDEXED).cels[1].image, {}
                        for pixel in image:pixels() do
                          seen[#seen + 1] = pixel()
                          pixel(1)
                          if pixel.x == 0 then image:clear(7) end
                          if pixel.x == 1 then pixel(7) image:drawPixel(2, 0, 8) end
                          if pixel.x == 2 then app.sprite:newLayer() pixel(9) image:drawPixel(3, 0, 9) end
                          if pixel.x == 3 then assert(#image.bytes == 4) pixel(5) end
                        end
                        return table.concat(seen, " "), table.concat({ image.bytes:byte(1, 4) }, " ")"""));
    }

    @Test
    void keepsPropertiesOfInterleavedOwnersApart() {
        assertEquals(List.of("2", "1", "nil", "false", "3", "4", "1"), run("""
                        local sprite = Sprite(1, 1)
                        local first, second = sprite.properties, sprite.layers[1].properties
                        first.m, first.z, first.a = 1, false, 5
                        second.m = 4
                        first.a = nil
                        second.copy = first
                        second.b = 3
                        second.b = 3
                        return #first, first.m, first.a, first.z, #second, second.m, second.copy.m"""));
    }

    @Test
    void readsAndWritesPermittedFiles() throws IOException {
        assertEquals(List.of("a😀", "12.5", "\nrest", "nil", "true"), run("""
                        io.open("notes.txt", "w"):write("a😀\\r\\n", 12.5, "\\n"):close()
                        io.open("notes.txt", "a"):write("rest"):close()
                        io.open("unclosed.txt", "w"):write("kept")
                        local line, number, rest = io.open("notes.txt"):read("l", "n", "a")
                        return line, number, rest, io.open("missing.txt"), os.remove("notes.txt")"""));
        assertEquals("kept", Files.readString(project.resolve("unclosed.txt")));
    }

    @Test
    void refusesFilesOutsideThePolicyAndPrograms() throws IOException {
        Files.writeString(root.resolve("outside.lua"), "return 1");
        Files.createSymbolicLink(project.resolve("link"), root);
        assertFails("not permitted to read", "io.open('../outside.lua')");
        assertFails("not permitted to read", "dofile('link/outside.lua')");
        assertFails("not permitted to write", "io.open('link/new.txt', 'w')");
        assertFails("not permitted to write", "os.remove('missing/../../outside.lua')");
        assertFails("not permitted to run", "os.execute('echo')");
        assertFalse(Files.exists(root.resolve("new.txt")));
    }

    @Test
    void loadsModulesBesideTheScript() throws IOException {
        Path library = Files.createDirectories(project.resolve("scripts/lib"));
        Files.writeString(library.resolve("first.lua"), "\uFEFFreturn dofile('second.lua') + 1\r\n");
        Files.writeString(library.resolve("second.lua"), "return 41");
        runtime.runFile(
                Files.writeString(library.resolveSibling("main.lua"), "print((require 'lib.first'))"), Map.of());
        assertEquals("42\n", host.output.toString());
    }

    @Test
    void roundsFractionsDownWhereIntegersAreRequired() {
        assertEquals(
                List.of("2", "07 1.5", "3"),
                run("return 2.5 | 0, ('%02x %s'):format(7.9, 1.5), math.random(3.2, 3.7)"));
    }
}

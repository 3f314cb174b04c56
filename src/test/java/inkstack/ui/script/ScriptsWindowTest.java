package inkstack.ui.script;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.io.container.ZipFixtures;
import inkstack.testing.AbstractWindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JTextPane;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScriptsWindowTest extends AbstractWindowTest {
    private EditorDocument document;
    private int scriptCount;

    @BeforeEach
    void openDocument() {
        document = openSprite(Sprite.createBlank(8, 8, Palette.of(0, Argb.WHITE, Argb.BLACK), 0));
    }

    private void runScript(String source) throws IOException {
        String name = "test" + ++scriptCount + ".lua";
        Files.writeString(
                Files.createDirectories(userDataDirectory.resolve("scripts")).resolve(name), source);
        runCommand("scripts.rescan");
        waitUntil(name, () -> hasCommand("scripts.user." + name));
        runCommand("scripts.user." + name);
    }

    private boolean hasCommand(String id) {
        return editor.getCommands().getCommandsIncludingDynamic().stream()
                .anyMatch(command -> command.getId().equals(id));
    }

    private void awaitScriptEnd() {
        waitUntil("the script to end", () -> !hasCommand("scripts.stop.0"));
    }

    private void awaitStatus(String text) {
        waitUntil(text, () -> editor.getStatus().getMessage().get().getText().equalsIgnoreCase(text));
    }

    private int getStepCount() {
        return queryOnEventThread(() -> document.getHistory().getStepCount());
    }

    @Test
    void modalRunIsOneStepAndFailureOrStopChangesNothing() throws IOException {
        runScript("""
                local dialog = Dialog("Frames")
                dialog:number{ id = "count", text = "1" }
                  :button{ id = "bad", text = "Bad", onclick = function() app.sprite:newFrame(); error("no") end }
                  :button{ id = "ok", text = "&OK" }
                app.sprite:newFrame()
                local data = dialog:show().data
                for _ = 1, data.ok and data.count or 0 do app.sprite:newFrame() end
                """);
        DialogFixture dialog = waitForDialog("Frames");
        waitUntil("the preview", () -> document.getSprite().getFrameCount() == 2);
        dialog.textBox("count").setText("3");
        dialog.button("bad").click();
        confirmDialog(dialog, "ok");
        awaitScriptEnd();
        Sprite result = getActiveSprite();
        assertThat(result.getFrameCount()).isEqualTo(5);
        assertThat(getStepCount()).isEqualTo(1);

        runScript("app.undo(); app.sprite:newLayer(); Sprite(4, 4); app.refresh(); error('late')");
        awaitScriptEnd();
        assertThat(getActiveSprite()).isSameAs(result);
        assertThat(queryOnEventThread(editor::getDocuments)).containsExactly(document);

        runScript("app.sprite:newFrame(); app.refresh(); while true do end");
        waitUntil(
                "the task",
                () -> document.getSprite().getFrameCount() == 6
                        && !editor.getTasks().getRunningTasks().get().isEmpty());
        runOnEventThread(
                () -> editor.getTasks().getRunningTasks().get().getFirst().cancel());
        assertThat(getActiveSprite()).isSameAs(result);
        assertThat(queryOnEventThread(document::isBusy)).isFalse();
        assertThat(getStepCount()).isEqualTo(1);
        waitUntil(
                "the console message",
                () -> robot.finder()
                                .findAll(component -> component instanceof JTextPane pane
                                        && pane.getText().contains("The script “test3” was cancelled."))
                                .size()
                        == 1);
    }

    @Test
    void listenersTimersAndImageContextWork() throws IOException {
        runScript("""
                app.sprite.events:on("change", function(event) app.tip(#app.sprite.frames .. " " .. tostring(event.fromUndo)) end)
                app.events:on("beforecommand", function(event)
                  if event.name == "NewLayer" then event.stopPropagation(); app.tip("stopped") end
                end)
                local image, timer = Image(4, 4)
                image.context.color = Color(255, 0, 0)
                image.context:strokeRect(Rectangle(0, 0, 3, 3))
                local copy = Image(4, 4)
                copy.context:drawImage(image, 0, 0)
                assert(copy:isEqual(image))
                copy.context:drawThemeRect("button_normal", 0, 0, 4, 4)
                timer = Timer{ interval = 0.01, ontick = function()
                  timer:stop()
                  app.tip(("%x %x %x"):format(image:getPixel(2, 2), image:getPixel(1, 1), image:getPixel(3, 3)))
                end }
                timer:start()
                """);
        awaitStatus("ff0000ff 0 0");
        runCommand("frame.new");
        awaitStatus("2 false");
        runCommand("edit.undo");
        awaitStatus("1 true");
        runCommand("layer.new");
        awaitStatus("stopped");
        assertThat(getActiveSprite().layers()).hasSize(1);
    }

    @Test
    void promptsOnlyForFilesOutsideProject() throws IOException {
        Path project = Files.createDirectory(tempDirectory.resolve("project"));
        runOnEventThread(() -> editor.getProjectDirectory().set(Optional.of(project)));
        runScript("""
                io.open("inside.txt", "w"):close()
                assert(not pcall(io.open, "../denied.txt", "w"))
                app.sprite:newFrame()
                app.sprite:saveAs("../allowed.aseprite")
                """);
        DialogFixture firstPrompt = waitForDialog("Script Permission");
        firstPrompt.button("Deny").click();
        waitUntil("the prompt to close", () -> !firstPrompt.target().isShowing());
        confirmDialog(waitForDialog("Script Permission"), "Allow");
        awaitScriptEnd();
        assertThat(project.resolve("inside.txt")).exists();
        assertThat(tempDirectory.resolve("denied.txt")).doesNotExist();
        assertThat(queryOnEventThread(document::getName)).isEqualTo("allowed.aseprite");
        assertThat(queryOnEventThread(document::isModified)).isFalse();
    }

    @Test
    void rememberedGrantEndsWhenModuleChanges() throws IOException {
        Path scripts = Files.createDirectories(userDataDirectory.resolve("scripts"));
        Path output = tempDirectory.resolve("output.txt");
        Files.writeString(scripts.resolve("early.lua"), "return 'a'");
        Files.writeString(scripts.resolve("late.lua"), "return 'b'");
        runScript("""
                local function append(text) io.open([[%s]], "a"):write(text):close() end
                append(require "early")
                append(require "late")
                """.replace("%s", output.toString()));
        DialogFixture prompt = waitForDialog("Script Permission");
        runOnEventThread(() -> robot.finder()
                .findAll(
                        prompt.target(),
                        component -> component instanceof JCheckBox box
                                && box.getText().startsWith("Remember"))
                .forEach(box -> ((JCheckBox) box).doClick(0)));
        confirmDialog(prompt, "Allow");
        awaitScriptEnd();
        runCommand("scripts.user.test1.lua");
        awaitScriptEnd();
        assertThat(output).hasContent("abab");

        Files.writeString(scripts.resolve("late.lua"), "return 'c'");
        runCommand("scripts.user.test1.lua");
        confirmDialog(waitForDialog("Script Permission"), "Deny");
        awaitScriptEnd();
        assertThat(output).hasContent("ababa");
    }

    @Test
    void extensionCommandKeepsPreferencesAcrossRestarts() throws IOException {
        Path file = ZipFixtures.writeZip(
                tempDirectory.resolve("count.aseprite-extension"),
                Map.of(
                        "package.json",
                        "{\"name\": \"count\", \"contributes\": {\"scripts\": [{\"path\": \"./main.lua\"}]}}",
                        "main.lua",
                        """
                function init(plugin)
                  plugin:newCommand{ id = "Count", title = "Count", onclick = function()
                    plugin.preferences.count = (plugin.preferences.count or 0) + 1
                    for _ = 1, plugin.preferences.count do app.sprite:newFrame() end
                  end }
                end
                """));
        runCommand("scripts.install-extension");
        var chooser = JFileChooserFinder.findFileChooser().using(robot);
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
        confirmDialog(waitForDialog("Install Extension"), "Install");
        waitUntil("the command", () -> hasCommand("extensions.count.Count"));
        runCommand("extensions.count.Count");
        waitUntil("one new frame", () -> document.getSprite().getFrameCount() == 2);
        runOnEventThread(() -> editor.getCommands().getCommandsIncludingDynamic().stream()
                .filter(command -> command.getId().equals("scripts.stop.0"))
                .forEach(editor.getCommands()::run));
        awaitScriptEnd();
        runCommand("extensions.count.Count");
        waitUntil("two more frames", () -> document.getSprite().getFrameCount() == 4);
        assertThat(getStepCount()).isEqualTo(2);
    }
}

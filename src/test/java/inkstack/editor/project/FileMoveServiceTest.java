package inkstack.editor.project;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.files.PendingImport;
import inkstack.export.PngExporter;
import inkstack.export.preset.ExportPreset;
import inkstack.export.preset.ProjectExport;
import inkstack.export.preset.ProjectFile;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.io.core.SharedPaletteFile;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class FileMoveServiceTest {
    private static final String SCENE = """
            {"version": 1, "nodes": [{"type": "billboard", "source": "../art/hero.aseprite"}]}""";

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private CliExportFixture cli;
    private Editor editor;
    private FileMoveService service;
    private String buildCommand;

    @BeforeEach
    void setUp(@TempDir Path directory, @TempDir Path userDataDirectory) {
        cli = new CliExportFixture(directory);
        editor = new Editor(userDataDirectory, events::add);
        editor.getProjectDirectory().set(Optional.of(directory));
        service = new FileMoveService(editor);
        buildCommand = "build @ --state " + userDataDirectory;
        writeText("team.palette.json", "{\"version\": 1, \"colors\": [{\"id\": 1, \"color\": \"#123456\"}]}");
        writeText("scenes/town.scene.json", SCENE);
        writeText("inkstack.json", """
                {"version": 1, "exports": [
                 {"inputs": ["art/hero.aseprite"], "output": "build/hero.png", "link": "team.palette.json"},
                 {"name": "All", "inputs": ["art/*.aseprite"], "output": "build/all.png", "as": "sheet"}]}""");
        Sprite sprite = PaletteLinkResolver.ofPalette(
                        cli.resolvePath("team.palette.json"),
                        SharedPaletteFile.read(cli.resolvePath("team.palette.json"))
                                .getPalette())
                .resolveLink(SpriteFixtures.createAnimation(parseImage("12")), cli.resolvePath("art/hero.aseprite"));
        cli.saveSprite(
                "art/hero.aseprite",
                ExportPreset.writeAll(
                        PaletteLink.mapPath(sprite, _ -> "../team.palette.json"),
                        List.of(ExportPreset.of(new PngExporter()).withOutput("../out/{name}.png"))));
    }

    @Test
    void movedSpriteRetainsItsReferencesAndOutputs() throws Exception {
        cli.runExpectingSuccess(buildCommand);
        moveFile("art/hero.aseprite", "cast/[a]/hero.aseprite");

        assertThat(cli.readText("scenes/town.scene.json")).contains("\"../cast/[a]/hero.aseprite\"");
        Sprite stored = AsepriteReader.read(cli.resolvePath("cast/[a]/hero.aseprite"));
        assertThat(PaletteLink.find(stored).orElseThrow().file()).isEqualTo("../../team.palette.json");
        assertThat(ExportPreset.readAll(stored).getFirst().output()).isEqualTo("../../out/{name}.png");
        assertThat(readExports().getFirst().inputs()).containsExactly("cast/\\[a]/hero.aseprite");
        assertThat(cli.readText("cast/[a]/.inkstack/hero.aseprite.sha256")).endsWith("  ../../out/hero.png\n");
        assertThat(getStatusText()).contains("no longer matches the inputs of the export “All”");
    }

    @Test
    void renamedPaletteAndDirectoryStillBuild() throws Exception {
        moveFile("team.palette.json", "art/colors.palette.json");
        moveFile("art", "sprites/cast");

        assertThat(readExports().getFirst().getLink()).isEqualTo("sprites/cast/colors.palette.json");
        assertThat(readExports().getLast().inputs()).containsExactly("sprites/cast/*.aseprite");
        cli.runExpectingSuccess(buildCommand);
        assertThat(cli.listFiles()).contains("out/hero.png", "build/hero.png", "build/all.png");
    }

    @Test
    void openDocumentsRetainUnsavedEditsAndHistory() throws Exception {
        SceneDocument scene = editor.openDocument(
                LoadedScene.read(cli.resolvePath("scenes/town.scene.json")).toDocument());
        scene.editScene("Add Node", current -> current.addNodes(List.of(SceneNode.of(NodeType.MESH))));
        EditorDocument sprite = editor.openDocument(
                PendingImport.read(cli.resolvePath("art/hero.aseprite")).toDocument(false));
        Path newFile = cli.resolvePath("knight.aseprite");
        moveFile("art/hero.aseprite", "knight.aseprite");

        assertThat(sprite.getFile()).contains(newFile);
        assertThat(sprite.isModified()).isFalse();
        assertThat(ExportPreset.readAll(sprite.getSprite()).getFirst().output()).isEqualTo("out/{name}.png");
        assertThat(DocumentSource.of(sprite).orElseThrow().isChangedOnDisk()).isFalse();
        assertThat(DocumentSource.of(scene).orElseThrow().isChangedOnDisk()).isFalse();
        assertThat(scene.getScene().getNodes()).hasSize(2);
        assertThat(SceneFile.read(cli.resolvePath("scenes/town.scene.json")).getNodes())
                .hasSize(1);
        scene.undo();
        assertThat(scene.getScene().listFiles()).containsExactly(newFile.toString());
        assertThat(scene.isModified()).isFalse();
    }

    @Test
    void movedPaletteRetainsUnsavedEditAndLinkedPng() throws Exception {
        writeText(
                "team.palette.json",
                "{\"version\": 1, \"colors\": [{\"id\": 1, \"color\": \"#%06x\"}]}"
                        .formatted(AsciiImages.PALETTE.get(1) & 0xffffff));
        cli.saveSprite("coin.aseprite", SpriteFixtures.createAnimation(parseImage("1")));
        cli.runExpectingSuccess("export @coin.aseprite -o @coin.png");
        cli.runExpectingSuccess("link @coin.aseprite @coin.png --to @team.palette.json");
        EditorDocument coin = editor.openDocument(
                PendingImport.read(cli.resolvePath("coin.aseprite")).toDocument(false));
        coin.editSprite(
                "Edit Color", sprite -> sprite.withPalette(sprite.palette().withColor(1, 0xffabcdef)));
        moveFile("team.palette.json", "colors/red.palette.json");
        editor.getSharedPalettes().savePalettes(coin);

        assertThat(cli.resolvePath("team.palette.json")).doesNotExist();
        assertThat(CliExportFixture.getArgbPixels(
                        SpriteFiles.open(cli.resolvePath("coin.png")).sprite(), 0))
                .containsExactly(0xffabcdef);
    }

    @Test
    void undoRetainsLaterSaveAndRedoMovesAgain() throws Exception {
        moveFile("art/hero.aseprite", "new/knight.aseprite");
        writeText(
                "scenes/town.scene.json",
                cli.readText("scenes/town.scene.json").replace("\"version\"", "\"note\": 5, \"version\""));
        service.undoMove();
        waitForTasks();
        assertThat(cli.readText("scenes/town.scene.json")).contains("\"note\": 5", "../art/hero.aseprite");
        assertThat(cli.resolvePath("new")).doesNotExist();

        service.redoMove();
        waitForTasks();
        assertThat(cli.listFiles()).contains("new/knight.aseprite").doesNotContain("art/hero.aseprite");
    }

    @Test
    void failedMoveChangesNothing() throws Exception {
        writeText("taken.aseprite", "other work");
        List<String> files = cli.listFiles();
        for (String target : List.of("taken.aseprite", "taken.aseprite/hero.aseprite")) {
            moveFile("art/hero.aseprite", target);
            assertThat(getStatusText()).contains("taken.aseprite");
            assertThat(cli.listFiles()).isEqualTo(files);
            assertThat(cli.readText("scenes/town.scene.json")).isEqualTo(SCENE);
        }
        assertThat(cli.readText("taken.aseprite")).isEqualTo("other work");
        assertThat(service.canUndo()).isFalse();
    }

    @Test
    void leavesFileWithMergeConflictAndReportsItsLine() throws Exception {
        String conflict = "{\n<<<<<<< HEAD\n" + SCENE;
        writeText("scenes/town.scene.json", conflict);
        moveFile("art/hero.aseprite", "art/knight.aseprite");
        assertThat(cli.readText("scenes/town.scene.json")).isEqualTo(conflict);
        assertThat(getStatusText()).contains("town.scene.json", "merge conflict at line 2");
    }

    @Test
    void rejectsTargetThatPanelCannotShow() {
        for (String path : List.of("../hero.png", "art/.png", ".git/hero.png")) {
            assertThatThrownBy(() -> service.resolveTarget(path)).hasMessageContaining("inside the project");
        }
    }

    private void moveFile(String source, String target) throws InterruptedException {
        service.moveFiles(Map.of(cli.resolvePath(source), service.resolveTarget(target)));
        waitForTasks();
    }

    private void waitForTasks() throws InterruptedException {
        while (!editor.getTasks().getRunningTasks().get().isEmpty()) {
            events.take().run();
        }
    }

    private List<ProjectExport> readExports() {
        return ProjectFile.read(cli.resolvePath("inkstack.json")).exports();
    }

    private String getStatusText() {
        return editor.getStatus().getMessage().get().getText();
    }

    private void writeText(String name, String text) {
        AtomicFile.write(cli.resolvePath(name), text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void rewrittenFilesRetainComments() throws Exception {
        List<String> names = List.of("inkstack.json", "scenes/town.scene.json");
        for (String name : names) {
            writeText(name, "// Reviewed\n" + cli.readText(name));
        }
        moveFile("art/hero.aseprite", "art/knight.aseprite");
        for (String name : names) {
            assertThat(cli.readText(name)).startsWith("// Reviewed\n").contains("knight.aseprite");
        }
    }
}

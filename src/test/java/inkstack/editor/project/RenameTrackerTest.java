package inkstack.editor.project;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.palette.VariantEdits;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.TestEventLoop;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.files.PendingImport;
import inkstack.editor.files.SaveService;
import inkstack.scenegraph.SourceProperties;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenameTrackerTest {
    private static final String SCENE = """
            {"version": 1, "environment": {"variant": "Red"}, "nodes": [ // The cast.
             {"name": "hero", "type": "billboard", "source": "hero.aseprite", "tag": "walk", "variant": "Red+Pale"}]}""";

    private final TestEventLoop events = new TestEventLoop();
    private CliExportFixture cli;
    private Editor editor;
    private EditorDocument hero;

    @BeforeEach
    void openProject(@TempDir Path directory, @TempDir Path userDataDirectory) throws IOException {
        cli = new CliExportFixture(directory);
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1")).withTags(List.of(new Tag("walk", 0, 0)));
        for (String name : List.of("hero", "rival")) {
            cli.saveSprite(
                    name + ".aseprite",
                    sprite.withColorScheme(ColorScheme.NONE.withVariants(
                            List.of(PaletteVariant.ofName("Red"), PaletteVariant.ofName("Pale")))));
            Files.writeString(directory.resolve(name + ".scene.json"), SCENE.replace("hero", name));
        }
        Files.writeString(directory.resolve("inkstack.json"), """
                {"version": 1, "exports": [{"inputs": ["hero.aseprite"], "output": "hero.png", "variant": "Red", "tag": "walk"}]}""");
        editor = new Editor(userDataDirectory, events);
        editor.getProjectDirectory().set(Optional.of(directory));
        RenameTracker.install(editor);
        hero = editor.openDocument(
                PendingImport.read(directory.resolve("hero.aseprite")).toDocument(false));
    }

    private void renameVariant(String oldName, String newName) {
        hero.editSprite("Rename", sprite -> VariantEdits.renameVariant(sprite, oldName, newName));
    }

    private void saveAndWait() throws InterruptedException {
        editor.getStatus().showMessage("");
        new SaveService(editor).saveDocument(hero, cli.resolvePath("hero.aseprite"), () -> {});
        events.runUntil(() -> editor.getStatus().getMessage().get().getText().startsWith("Updated names"));
    }

    @Test
    void saveUpdatesOnlyReferencesToRenamedSprite() throws Exception {
        renameVariant("Red", "Rose");
        renameVariant("Rose", "Ruby");
        hero.editSprite("Rename", sprite -> sprite.withTags(List.of(new Tag("run", 0, 0))));
        assertThat(cli.readText("hero.scene.json")).isEqualTo(SCENE);

        saveAndWait();

        assertThat(cli.readText("hero.scene.json")).contains("\"Ruby\"", "\"Ruby+Pale\"", "\"run\"", "// The cast.");
        assertThat(cli.readText("inkstack.json")).contains("\"Ruby\"", "\"run\"");
        assertThat(cli.readText("rival.scene.json")).isEqualTo(SCENE.replace("hero", "rival"));
    }

    @Test
    void openSceneFollowsRenameAndItsUndo() throws Exception {
        SceneDocument scene = editor.addDocument(
                LoadedScene.read(cli.resolvePath("hero.scene.json")).toDocument());
        renameVariant("Red", "Ruby");
        saveAndWait();
        assertThat(scene.getScene().getNodes().getFirst().get(SourceProperties.VARIANT))
                .isEqualTo("Ruby+Pale");
        assertThat(cli.readText("hero.scene.json")).isEqualTo(SCENE);

        hero.undo();
        saveAndWait();

        assertThat(scene.getScene().getNodes().getFirst().get(SourceProperties.VARIANT))
                .isEqualTo("Red+Pale");
        assertThat(cli.readText("inkstack.json")).contains("\"Red\"");
    }

    @Test
    void layerPathFollowsRenameOfOneOfTwoEquallyNamedLayers() throws Exception {
        hero.editSprite(
                "Group",
                sprite -> sprite.withLayers(List.of(
                        Layer.createGroup(1, "body", List.of(Layer.createImageLayer(0, "guide"))),
                        Layer.createImageLayer(2, "guide"))));
        Files.writeString(cli.resolvePath("inkstack.json"), """
                {"version": 1, "exports": [{"inputs": ["hero.aseprite"], "output": "hero.png", "ignore-layers": ["body/guide"]}]}""");
        hero.editSprite("Rename", sprite -> sprite.updateLayers(List.of(0), layer -> layer.withName("sketch")));
        hero.editSprite("Rename", sprite -> sprite.updateLayers(List.of(1), layer -> layer.withName("torso")));

        saveAndWait();

        assertThat(cli.readText("inkstack.json")).contains("\"torso/sketch\"");
    }

    @Test
    void namingUnnamedTagDoesNotRestrictExportOfAllFrames() throws Exception {
        Files.writeString(cli.resolvePath("inkstack.json"), """
                {"version": 1, "exports": [{"inputs": ["hero.aseprite"], "output": "hero.png", "variant": "Red"}]}""");
        hero.editSprite("Add", sprite -> sprite.withTags(List.of(new Tag("walk", 0, 0), new Tag("", 0, 0))));
        hero.editSprite("Rename", sprite -> sprite.withTags(List.of(new Tag("walk", 0, 0), new Tag("jump", 0, 0))));
        renameVariant("Red", "Ruby");

        saveAndWait();

        assertThat(cli.readText("inkstack.json")).contains("\"Ruby\"").doesNotContain("jump");
    }
}

package inkstack.ui.preview;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.TestEventLoop;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.files.PendingImport;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.LiveAssetLibrary;
import inkstack.editor.scene.SceneAssets;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PinnedSceneTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final String TEXT = """
            {"version": 1, "camera": {"projection": "orthographic"}, "nodes": [
              {"name": "hero", "type": "billboard", "source": "hero.aseprite", "controller": "walk"},
              {"type": "billboard", "source": "hero.aseprite", "position": [-3, 0, 0]}]}
            """;

    @TempDir
    Path directory;

    private Path heroFile;
    private Editor editor;
    private SceneAssets assets;
    private SceneDocument scene;
    private PreviewModel preview;
    private PreviewSession session;
    private LiveAssetLibrary library;

    @BeforeEach
    void pinScene() throws IOException {
        heroFile = directory.resolve("hero.aseprite");
        AsepriteWriter.save(createSprite(RED), heroFile);
        editor = new Editor(directory.resolve("data"), new TestEventLoop());
        assets = new SceneAssets(editor);
        preview = new PreviewModel(editor, assets);
        scene = editor.openDocument(LoadedScene.read(Files.writeString(directory.resolve("town.scene.json"), TEXT))
                .toDocument());
        preview.getPinnedDocument().set(Optional.of(scene));
        session = new PreviewSession(preview.getView());
        library = preview.createLibrary();
    }

    @AfterEach
    void closeAssets() {
        assets.close();
    }

    private static Sprite createSprite(int color) {
        return CelPixels.write(Sprite.createBlank(2, 2, Palette.of(0, color), 0), 0, 0, parseImage("11", "11"));
    }

    private PreviewRequest createRequest() {
        return preview.createRequestSupplier(preview.getView(), library).createRequest(_ -> {});
    }

    private long countPixels(int color) {
        return Arrays.stream(session.render(createRequest(), 0, PlayerInput.NONE, 0)
                        .getImage()
                        .getPixels())
                .filter(pixel -> pixel == color)
                .count();
    }

    @Test
    void showsEachEditOnEveryInstanceAndRetainsTheHeroPosition() {
        EditorDocument hero = editor.openDocument(PendingImport.read(heroFile).toDocument(false));
        assertThat(countPixels(RED)).isEqualTo(8);
        session.render(createRequest(), 0, new PlayerInput(1, 0, false), 0.1);
        double heroX = session.loadWorld(createRequest()).getNode("hero").getX();
        assertThat(heroX).isPositive();

        hero.editSprite(
                "Erase", sprite -> CelPixels.write(sprite, hero.getSnapshot().layerId(), 0, parseImage("1.", "11")));
        assertThat(countPixels(RED)).isEqualTo(6);
        hero.replaceSprite("Recolor", createSprite(GREEN));
        assertThat(countPixels(GREEN)).isEqualTo(8);
        assertThat(session.loadWorld(createRequest()).getNode("hero").getX()).isEqualTo(heroX);
    }

    @Test
    void cameraMovesToTheEditedSpriteUntilThereIsInputOrAnotherTab() {
        Path treeFile = directory.resolve("tree.aseprite");
        AsepriteWriter.save(createSprite(GREEN), treeFile);
        scene.editSnapshot(
                "Add",
                snapshot -> snapshot.addNodes(List.of(SceneNode.of(NodeType.BILLBOARD)
                        .with(SourceProperties.SOURCE, treeFile.toString())
                        .with(NodeProperties.POSITION, new Vector3(100, 0, 0)))));
        EditorDocument hero = editor.openDocument(PendingImport.read(heroFile).toDocument(false));
        assertThat(countPixels(GREEN)).isZero();

        EditorDocument tree = editor.openDocument(PendingImport.read(treeFile).toDocument(false));
        assertThat(countPixels(GREEN)).isEqualTo(4);
        editor.activateDocument(hero);
        assertThat(countPixels(RED)).isEqualTo(8);
        assertThat(session.loadWorld(createRequest()).getCamera().getFollowedNode())
                .isNull();
        editor.activateDocument(tree);
        assertThat(countPixels(GREEN)).isEqualTo(4);
        session.render(createRequest(), 0, new PlayerInput(1, 0, false), 0.1);
        assertThat(countPixels(GREEN)).isZero();
    }

    @Test
    void showsAnOutsideSave() throws IOException {
        assertThat(countPixels(RED)).isEqualTo(8);
        AsepriteWriter.save(createSprite(GREEN), heroFile);
        Files.setLastModifiedTime(heroFile, FileTime.fromMillis(0));
        assets.checkFiles();
        assertThat(countPixels(GREEN)).isEqualTo(8);
    }

    @Test
    void settingsModifyNoDocumentAndClosingTheSceneUnpinsIt() {
        EditorDocument hero = editor.openDocument(PendingImport.read(heroFile).toDocument(false));
        preview.getSettings().update(settings -> settings.withView("stack"));
        assertThat(preview.getView().getId()).isEqualTo("stack");
        assertThat(editor.getOpenDocuments()).noneMatch(document -> document.isModified());
        editor.closeDocument(scene);
        assertThat(preview.getSubjectDocument()).isSameAs(hero);
        assertThat(preview.getView().getId()).isEqualTo("billboard");
    }

    @Test
    void statusNamesAssetsByFileName() {
        editor.openDocument(new EditorDocument("Sketch", createSprite(RED)));
        assertThat(preview.formatAssetNames(heroFile.toString().replace('\\', '/') + ": a · <subject>: b"))
                .isEqualTo("hero.aseprite: a · Sketch: b");
    }

    @Test
    void heroPlaysTheEditedTagWhereItHasWalked() {
        EditorDocument hero = editor.openDocument(PendingImport.read(heroFile).toDocument(false));
        Sprite frames = SpriteFixtures.createAnimation(parseImage("11"), parseImage("22"), parseImage("33"));
        hero.replaceSprite(
                "Animate",
                frames.withTags(
                        List.of(new Tag("walk-down", 0, 0), new Tag("walk-left", 1, 1), new Tag("walk-right", 2, 2))));
        session.render(createRequest(), 0, new PlayerInput(0, 1, false), 0.1);
        double heroZ = session.loadWorld(createRequest()).getNode("hero").getZ();
        assertThat(heroZ).isNegative();
        for (int frame : List.of(1, 2, 0)) {
            hero.selectCel(hero.getSnapshot().layerId(), frame);
            assertThat(renderHeroFrame()).isEqualTo(frame);
            assertThat(session.loadWorld(createRequest()).getNode("hero").getZ())
                    .isEqualTo(heroZ);
        }
    }

    @Test
    void strokeTurnsTheHeroBackToTheEditedFacing() {
        EditorDocument hero = editor.openDocument(PendingImport.read(heroFile).toDocument(false));
        hero.replaceSprite(
                "Animate",
                SpriteFixtures.createAnimation(parseImage("11"), parseImage("22"))
                        .withTags(List.of(new Tag("walk-down", 0, 0), new Tag("walk-right", 1, 1))));
        for (int step = 0; step < 5; step++) {
            session.render(createRequest(), 0, new PlayerInput(1, 0, false), 0.1);
        }
        assertThat(renderHeroFrame()).isEqualTo(1);
        editor.getPointer().set(Optional.of(PointerState.ofPixel(0, 0)));
        EditTransaction stroke = hero.beginTransaction("Pencil");
        assertThat(renderHeroFrame()).isZero();
        stroke.commit();
        assertThat(renderHeroFrame()).isZero();
    }

    private int renderHeroFrame() {
        session.render(createRequest(), 0, PlayerInput.NONE, 0);
        NodeInstance node = session.loadWorld(createRequest()).getNode("hero");
        node.getBillboard(0);
        return node.getMaterial().getFrameIndex();
    }
}

package inkstack.editor.scene.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.export.sheetimport.FacingPreset;
import inkstack.export.sheetimport.GridImportOptions;
import inkstack.export.sheetimport.SheetGrid;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.parameter.Vector3;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetAnalyzerTest {
    @TempDir
    Path directory;

    private SceneWorld createWorld(SceneNode node) {
        return new SceneWorld(Scene.EMPTY.addNode(node), new AssetLibrary(AssetLoader.ofDirectory(directory)));
    }

    @Test
    void sheetWithAColumnForEachFacingBecomesACharacterThatTurns() {
        String[] frame = {"................", ".11..22..31..13.", ".11..22..11..11.", "................"};
        SheetSelection selection = SheetFixtures.saveSheet(
                directory.resolve("hero.aseprite"),
                3,
                Collections.nCopies(5, frame).stream().flatMap(Stream::of).toArray(String[]::new));
        assertThat(selection.area()).isEqualTo(new Rect(0, 0, 48, 48));
        assertThat(SheetAnalyzer.suggestImport("hero", AsepriteReader.read(selection.file())))
                .extracting(GridImportOptions::grid, GridImportOptions::facings)
                .containsExactly(new SheetGrid(12, 12, 0, 0, 0, true), FacingPreset.NINJA);

        SceneWorld world = createWorld(selection
                .createNode(Vector3.ZERO, Scene.EMPTY)
                .with(NodeProperties.CONTROLLER, NodeProperties.Controller.WALK));
        NodeInstance hero = world.getNode("hero");
        List<Point> shownCells = new ArrayList<>();
        for (long timeMillis : new long[] {0, 160}) {
            world.update(new PlayerInput(-1, 0, false), 0.1, timeMillis);
            hero.getBillboard(0);
            Rect sourceRect = hero.getMaterial()
                    .getFrames()
                    .getSourceRect(hero.getMaterial().getFrameIndex());
            shownCells.add(new Point(sourceRect.x() / 12, sourceRect.y() / 12));
        }
        assertThat(shownCells).containsExactly(new Point(2, 0), new Point(2, 1));
        hero.setAnimation("walk-up");
        assertThatThrownBy(() -> hero.setAnimation("swim")).hasMessageContaining("no tag");
    }

    @Test
    void columnOfSlicesBecomesAStackWithItsLastSliceAtTheBottom() {
        String[] rows = Stream.of("..2..", ".111.", ".111.", ".111.", ".111.", ".111.", "33333")
                .flatMap(row -> Stream.of(".....", row, row, row, "....."))
                .toArray(String[]::new);
        SheetSelection selection = SheetFixtures.saveSheet(directory.resolve("tower.aseprite"), 2, rows);
        List<IndexedImage> slices = createWorld(selection.createNode(Vector3.ZERO, Scene.EMPTY))
                .getNode("tower")
                .getMaterial()
                .getSlices();
        assertThat(slices)
                .extracting(slice -> slice.computeOpaqueBounds().width())
                .containsExactly(10, 6, 6, 6, 6, 6, 2);
    }

    @ParameterizedTest
    @CsvSource({"van_8x16, 1.", "van_16x16, .11."})
    void stackFromASheetDrivesAlongItsLongerSide(String name, String row) {
        SceneNode van = SheetFixtures.saveSheet(
                        directory.resolve(name + ".aseprite"),
                        4,
                        Collections.nCopies(24, row).toArray(String[]::new))
                .createNode(Vector3.ZERO, Scene.EMPTY);
        SceneWorld world = createWorld(van.with(NodeProperties.CONTROLLER, NodeProperties.Controller.DRIVE));
        world.update(new PlayerInput(0, 1, false), 0.1);
        assertThat(world.getNode(name).getX()).isZero();
        assertThat(world.getNode(name).getZ()).isPositive();
    }

    @Test
    void tallPropIsABillboardAndATextureIsAFloor() {
        assertThat(SheetFixtures.saveSheet(
                                directory.resolve("pine.aseprite"),
                                4,
                                ".11.",
                                ".11.",
                                ".11.",
                                "1111",
                                "1111",
                                ".11.",
                                ".11.",
                                ".22.")
                        .nodeKind())
                .isEqualTo(AssetNodeKind.BILLBOARD);
        SceneNode floor = SheetFixtures.saveSheet(directory.resolve("sand.aseprite"), 16, "12")
                .createNode(Vector3.ZERO, Scene.EMPTY);
        assertThat(floor.type()).isEqualTo(NodeType.FLOOR);
        assertThat(floor.get(NodeProperties.POSITION)).isEqualTo(new Vector3(-1, 0, -0.5));
    }
}

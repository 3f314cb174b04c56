package inkstack.editor.tiles;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.TileBlock;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.palette.FrameImport;
import inkstack.document.tile.TilesetEdits;
import inkstack.export.sheetimport.SheetGrid;
import inkstack.operation.tiles.TileDocuments;
import inkstack.operation.tiles.TileSheets;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TileImportTest {
    /** Returns a 16×16 sprite that uses the last {@code usedCount} of its {@code colorCount} visible entries. */
    private static Sprite createSprite(int colorCount, int usedCount, int blue) {
        byte[] indices = new byte[256];
        IntStream.range(0, 256).forEach(pixel -> indices[pixel] = (byte) (colorCount - pixel % usedCount));
        return Sprite.of(
                IndexedImage.of(16, 16, 0, indices),
                Palette.of(IntStream.rangeClosed(0, colorCount)
                        .map(index -> index == 0 ? Argb.TRANSPARENT : Argb.of(index, 0, blue))
                        .toArray()));
    }

    private static int[] getTileColors(Sprite map, int tile) {
        return ArgbImage.of(map.getTileset(0).getTileImage(tile), map.palette()).getPixels();
    }

    @Test
    void removesUnusedEntriesToKeepEveryColor() {
        Sprite existing = createSprite(31, 4, 0);
        Sprite source = createSprite(234, 234, 255);
        FrameImport frames = FrameImport.of(TileDocuments.fromFrames(existing, TileLayout.SQUARE), source);
        assertThat(frames.isExact()).isTrue();
        assertThat(frames.removedCount()).isEqualTo(10);
        Sprite map = TileSheets.addSheet(frames, 0, new SheetGrid(16, 16));
        assertThat(getTileColors(map, 1)).isEqualTo(CliExportFixture.getArgbPixels(existing, 0));
        assertThat(getTileColors(map, 2)).isEqualTo(CliExportFixture.getArgbPixels(source, 0));
    }

    /** Returns a map of 1×1 tiles with tile 1, followed by the cells of a sheet with a one-pixel gap. */
    private static Sprite importPaddedSheet() {
        Sprite map = TileDocuments.fromFrames(SpriteFixtures.createLayered(parseImage("1")), TileLayout.SQUARE);
        Sprite sheet = SpriteFixtures.createLayered(parseImage("..2.3", ".....", "4.5.6"));
        return TileSheets.addSheet(FrameImport.of(map, sheet), 0, new SheetGrid(1, 1, 0, 0, 1, false));
    }

    @Test
    void sheetKeepsItsColumnsInAPanelOfAnyWidth() {
        for (int availableColumnCount : new int[] {1, 2, 9}) {
            TilePaletteLayout layout = new TilePaletteLayout(importPaddedSheet().getTileset(0), availableColumnCount);
            assertThat(layout.getRowCount()).isEqualTo(3);
            assertThat(layout.getPosition(6)).isEqualTo(new Point(1, 2));
            assertThat(layout.getTileAt(1, 0)).isZero();
            assertThat(layout.createStamp(2, 7).toArray()).containsExactly(0, 3, 4, 5, 6, 7);
        }
    }

    @Test
    void blockIsSavedAndShrinksWithDeletedTiles() {
        Sprite map = importPaddedSheet();
        Sprite stored = TilesetMetadata.storeInSettings(map);
        Sprite restored = TilesetMetadata.restoreFromSettings(
                stored.getTileset(0).withMetadata(TilesetMetadata.DEFAULT).writeToSprite(stored));
        assertThat(restored.getTileset(0).metadata().blocks()).containsExactly(new TileBlock(2, 6, 3));
        assertThat(TilesetEdits.deleteTiles(map, 0, Set.of(6, 7))
                        .getTileset(0)
                        .metadata()
                        .blocks())
                .containsExactly(new TileBlock(2, 4, 3));
    }

    @Test
    void detectsTheGapAndMarginOfASheet() {
        Tileset tileset = TileDocuments.fromFrames(createSprite(1, 1, 0), TileLayout.SQUARE)
                .getTileset(0);
        Palette palette = Palette.of(Argb.TRANSPARENT);
        assertThat(TileSheets.detectGrid(Sprite.createBlank(968, 526, palette, 0), tileset))
                .isEqualTo(new SheetGrid(16, 16, 0, 0, 1, false));
        assertThat(TileSheets.detectGrid(Sprite.createBlank(90, 54, palette, 0), tileset))
                .isEqualTo(new SheetGrid(16, 16, 1, 1, 2, false));
    }

    @Test
    void elevationIsRelativeToTheGroundLayer() {
        Sprite map = TileDocuments.fromFrames(createSprite(1, 1, 0), TileLayout.DIMETRIC);
        int layerId = map.getUnusedLayerId();
        Sprite raised = TileDocuments.withElevation(TileDocuments.addLayer(map, 0, 8), layerId, 20);
        assertThat(raised.height()).isEqualTo(map.height() + 20);
        assertThat(raised.getLayer(0).getCel(0).y()
                        - raised.getLayer(layerId).getCel(0).y())
                .isEqualTo(20);
        assertThat(TileDocuments.getElevation(TileDocuments.withElevation(raised, layerId, 3), layerId))
                .isEqualTo(3);
    }

    @Test
    void reportsColorsThatDoNotFit() {
        Sprite map = TileDocuments.fromFrames(createSprite(31, 31, 0), TileLayout.SQUARE);
        Sprite source = createSprite(234, 234, 255);
        assertThat(FrameImport.of(map, source).isExact()).isFalse();
        assertThatThrownBy(() -> TileDocuments.addFrames(map, 0, source)).isInstanceOf(InvalidRequestException.class);
    }

    @Test
    void tilesKeepTheColorsOfBlendedLayers() {
        Sprite source = SpriteFixtures.createLayered(parseImage("1."), parseImage("22"))
                .withPalette(Palette.of(Argb.TRANSPARENT, Argb.of(20, 20, 200), Argb.of(250, 0, 0)))
                .updateLayer(1, layer -> layer.withBlending(BlendMode.NORMAL, 102));
        assertThat(getTileColors(TileDocuments.fromFrames(source, TileLayout.SQUARE), 1))
                .containsExactly(Argb.of(112, 12, 120), Argb.of(250, 0, 0, 102));
    }
}

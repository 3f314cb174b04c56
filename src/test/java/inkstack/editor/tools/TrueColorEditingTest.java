package inkstack.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.BlendMode;
import inkstack.color.DitherOptions;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.CelPixels;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.edit.LayerMerge;
import inkstack.document.edit.SpriteTransforms;
import inkstack.document.palette.PastePaletteMapper;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.document.palette.TrueColorLayers;
import inkstack.operation.palette.PaletteLoadMode;
import inkstack.paint.ImagePlacement;
import inkstack.paint.ImageTransformer;
import inkstack.paint.MaskedImage;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Index 1, which is also the foreground, approximates every true color here. */
class TrueColorEditingTest {
    private static final int GRAY = 0xff808080;
    private static final int RED = 0xffff0000;
    private static final int A = 0xff808081;
    private static final int B = 0xff808082;
    private static final int C = 0xff808083;
    private static final Palette PALETTE = Palette.of(0, GRAY, RED);
    private static final IndexedImage IMAGE = IndexedImage.of(3, 2, 0, new byte[] {1, 1, 1, 1, 0, 1})
            .withTrueColors(new ArgbImage(3, 2, new int[] {A, A, B, C, 0, A}));

    @TempDir
    Path userDataDirectory;

    private ToolTestDriver driver;

    @BeforeEach
    void openSprite() {
        driver = new ToolTestDriver(userDataDirectory, Sprite.of(IMAGE, PALETTE));
    }

    private void assertColors(int... expected) {
        assertThat(Composition.of(driver.document.getSprite(), 0).renderArgb().getPixels())
                .containsExactly(expected);
    }

    @Test
    void pencilReplacesOnlyThePaintedPixel() {
        driver.drag(1, 0);
        assertColors(A, GRAY, B, C, 0, A);
        driver.document.undo();
        assertColors(A, A, B, C, 0, A);
    }

    @Test
    void bucketFillsOnlyTheExactColor() {
        driver.toolManager.selectTool("bucket");
        driver.drag(0, 0);
        assertColors(GRAY, GRAY, B, C, 0, A);
    }

    @Test
    void eyedropperColorIsAddedWhenPainted() {
        driver.toolManager.selectTool(StandardTools.EYEDROPPER);
        driver.drag(0, 1).drag(0, 1);
        assertThat(driver.document.getSprite().palette().toArray()).containsExactly(0, GRAY, RED);

        driver.toolManager.selectTool(StandardTools.PENCIL);
        driver.drag(1, 1).drag(1, 1);
        assertThat(driver.document.getSprite().palette().toArray()).containsExactly(0, GRAY, RED, C);
        assertColors(A, A, B, C, C, A);
    }

    @Test
    void movedSelectionKeepsItsColors() {
        driver.toolManager.selectTool(StandardTools.MARQUEE);
        driver.setSelection(Mask.of(new Rect(2, 0, 1, 1))).drag(2, 0, 0, 1);
        assertColors(A, A, 0, B, 0, A);
    }

    @Test
    void scaledSelectionKeepsItsColors() {
        IndexedImage scaled = ImageTransformer.apply(
                        MaskedImage.of(IMAGE.crop(new Rect(1, 0, 2, 1))),
                        ImagePlacement.of(Rect.ofSize(4, 1)),
                        true,
                        Rect.ofSize(4, 1))
                .orElseThrow()
                .image();
        assertThat(ArgbImage.of(scaled, PALETTE).getPixels()).containsExactly(A, A, B, B);
    }

    @Test
    void spriteTransformsAndPaletteLoadsKeepColors() {
        driver.document.editSprite(
                "Rotate", sprite -> SpriteTransforms.applyOrientation(sprite, Orientation.CLOCKWISE));
        assertColors(C, A, 0, A, A, B);
        driver.document.editSprite("Crop", sprite -> SpriteTransforms.resizeCanvas(sprite, new Rect(0, 2, 2, 1)));
        driver.document.editSprite("Scale", sprite -> SpriteTransforms.scale(sprite, 4, 1));
        for (PaletteLoadMode mode : PaletteLoadMode.values()) {
            driver.document.editSprite("Load", sprite -> mode.apply(sprite, Palette.of(RED, 0xff0000ff)));
            assertColors(A, A, B, B);
        }
    }

    @Test
    void mergeKeepsBlendedColorsWithoutAddingEntries() {
        Layer overlay = Sprite.of(IndexedImage.of(1, 1, 0, new byte[] {2}), PALETTE)
                .layers()
                .getFirst()
                .withId(1);
        driver.document.editSprite(
                "Add",
                sprite -> sprite.withLayers(
                        List.of(sprite.layers().getFirst(), overlay.withBlending(BlendMode.MULTIPLY, 255))));
        driver.document.editSprite("Merge", sprite -> LayerMerge.mergeDown(sprite, 1));
        assertColors(0xff800000, A, B, C, 0, A);
        assertThat(driver.document.getSprite().palette()).isEqualTo(PALETTE);
    }

    @Test
    void mergeKeepsBlendedColorsThatAFullPaletteLacks() {
        Sprite base = Sprite.of(IndexedImage.of(2, 1, 0, new byte[] {1, 1}), PALETTE.resize(Palette.MAX_SIZE));
        Layer overlay = Sprite.of(IndexedImage.of(1, 1, 0, new byte[] {2}), PALETTE)
                .layers()
                .getFirst()
                .withId(1);
        Sprite merged = LayerMerge.mergeDown(
                base.withLayers(List.of(base.layers().getFirst(), overlay.withBlending(BlendMode.MULTIPLY, 255))), 1);
        assertThat(Composition.of(merged, 0).renderArgb().getPixels()).containsExactly(0xff800000, GRAY);
        assertThat(CelPixels.read(merged, 0, 0).getTrueColor(1, 0)).isEqualTo(IndexedImage.NO_TRUE_COLOR);
    }

    @Test
    void pasteIntoAnotherPaletteAppendsOrKeepsColors() {
        ClipboardContent content = ClipboardEdits.copy(driver.editor.getSnapshot());
        assertThat(content.toArgbImage().getPixels()).containsExactly(A, A, B, C, 0, A);
        for (int paletteSize : new int[] {2, Palette.MAX_SIZE}) {
            driver = new ToolTestDriver(
                    userDataDirectory,
                    Sprite.createBlank(3, 2, Palette.of(0, RED).resize(paletteSize), 0));
            assertThat(content.remapFor(driver.editor.getSnapshot(), PastePaletteMapper.Mode.MATCH)
                            .missingColorCount())
                    .isEqualTo(3);
            driver.paste(content, PastePaletteMapper.Mode.APPEND);
            assertColors(A, A, B, C, 0, A);
            assertThat(driver.document.getSprite().hasTrueColor()).isEqualTo(paletteSize == Palette.MAX_SIZE);
        }
    }

    @Test
    void editThatRebuildsImagesFromIndicesIsRejectedAndRequestsConversion() {
        List<Integer> requestedLayerIds = new ArrayList<>();
        driver.editor.setIndexedLayerRequestListener((_, layerId) -> requestedLayerIds.add(layerId));
        IndexedImage rebuilt = IndexedImage.of(3, 2, 0, IMAGE.toBytes());
        assertThatThrownBy(
                        () -> driver.document.editSprite("Rebuild", sprite -> CelPixels.write(sprite, 0, 0, rebuilt)))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining("“Layer 1”");
        var transaction = driver.document.beginTransaction("Rebuild");
        transaction.update(
                transaction.getBaseSnapshot().withSprite(CelPixels.write(driver.document.getSprite(), 0, 0, rebuilt)));
        transaction.commit();
        assertThat(requestedLayerIds).containsExactly(0, 0);
        assertColors(A, A, B, C, 0, A);
    }

    @Test
    void rebuildingIntoAnotherLayerIsRejectedButDeletingIsNot() {
        Layer emptyLayer = Layer.createImageLayer(0, "Empty");
        Layer rebuiltLayer = Sprite.of(IndexedImage.of(3, 2, 0, IMAGE.toBytes()), PALETTE)
                .layers()
                .getFirst()
                .withId(1);
        assertThatThrownBy(() -> driver.document.editSprite(
                        "Rebuild", sprite -> sprite.withLayers(List.of(emptyLayer, rebuiltLayer))))
                .hasMessageContaining("requires indexed color");
        driver.document.editSprite("Delete", sprite -> sprite.withLayers(List.of(emptyLayer)));
        assertColors(0, 0, 0, 0, 0, 0);
    }

    @Test
    void explicitConversionsAreAccepted() {
        driver.document.editSprite(
                "Convert", sprite -> TrueColorLayers.convertToIndexed(sprite, 0, DitherOptions.NONE));
        assertColors(GRAY, GRAY, GRAY, GRAY, 0, GRAY);
        driver.document.undo();
        driver.document.editSprite(
                "Reduce",
                sprite -> SpriteRecoloring.reduceColors(sprite, QuantizationOptions.DEFAULT.withMaxColors(256))
                        .sprite());
        assertColors(A, A, B, C, 0, A);
        assertThat(driver.document.getSprite().hasTrueColor()).isFalse();
    }
}

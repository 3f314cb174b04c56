package inkstack.export.console;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.Exporter;
import inkstack.export.SpriteFeature;
import inkstack.io.console.Pico8Cartridge;
import inkstack.io.core.AtomicFile;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.BuiltInProfiles;
import inkstack.style.RuleKind;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.hardware.SizeRule;
import inkstack.util.TextFormatting;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Exports frames side by side to PICO-8's sprite sheet. The other sections of an existing cartridge are preserved. */
public final class Pico8CartridgeExporter extends Exporter {
    public Pico8CartridgeExporter() {
        super("pico-8", "PICO-8 sprite sheet", "{name}.p8", "p8");
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return EnumSet.of(SpriteFeature.PIXEL_RATIO, SpriteFeature.COLOR_CYCLES);
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        Sprite sprite = job.getSprite();
        HardwareRuleValidator.requireValid(
                sprite, BuiltInProfiles.get("pico-8").withOnlyRules(List.of(RuleKind.ALPHA, RuleKind.MASTER_PALETTE)));
        Palette masterPalette = BuiltInPalettes.get("pico-8");
        List<Rect> cells = computeCells(sprite);
        IndexedImage sheet = buildSheet(sprite, cells, new NearestColorSearch(masterPalette, -1));
        // Latin-1 maps bytes to characters one to one, so glyphs in the Lua code round-trip unchanged.
        String cartridge = Files.exists(job.path())
                ? new String(AtomicFile.read(job.path()), StandardCharsets.ISO_8859_1)
                : Pico8Cartridge.EMPTY_CARTRIDGE;
        return List.of(ExportOutput.ofBytes(
                        job.path(),
                        Pico8Cartridge.withGraphics(cartridge, sheet, cells).getBytes(StandardCharsets.ISO_8859_1))
                .withPreview(() -> EncodableImage.of(Sprite.of(sheet, masterPalette), 0)));
    }

    /** Returns each frame's rectangle on the sheet, padded to a multiple of 8 pixels. */
    private static List<Rect> computeCells(Sprite sprite) {
        Rect cellSize = new SizeRule(HardwareColorModel.TILE_SIZE, HardwareColorModel.TILE_SIZE)
                .roundUpToUnit(sprite.getBounds());
        int columnCount = Math.min(sprite.getFrameCount(), Pico8Cartridge.SHEET_SIZE / cellSize.width());
        int rowCount = columnCount == 0 ? 0 : Math.ceilDiv(sprite.getFrameCount(), columnCount);
        if (columnCount == 0 || rowCount * cellSize.height() > Pico8Cartridge.SHEET_SIZE) {
            throw new InvalidRequestException(
                    "cannot fit " + TextFormatting.formatCount(sprite.getFrameCount(), "frame") + " of "
                            + RectFormatting.formatSize(sprite.getBounds()) + " in PICO-8's 128×128 sprite sheet");
        }
        return IntStream.range(0, sprite.getFrameCount())
                .mapToObj(frame -> cellSize.translate(
                        frame % columnCount * cellSize.width(), frame / columnCount * cellSize.height()))
                .toList();
    }

    /** Transparent pixels become color 0, which PICO-8 skips when it draws a sprite. */
    private static IndexedImage buildSheet(Sprite sprite, List<Rect> cells, NearestColorSearch colors) {
        Rect bounds = cells.stream().reduce(Rect.EMPTY, Rect::union);
        IndexedImage.Builder sheet = IndexedImage.builder(bounds.width(), bounds.height(), IndexedImage.OPAQUE);
        for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
            IndexedImage image = Composition.of(sprite, frame).indices();
            int[] indexMap = Arrays.stream(sprite.getFramePalette(frame).lookupTable(image.getTransparentIndex()))
                    .map(color -> color == Argb.TRANSPARENT ? 0 : colors.findNearestIndex(color))
                    .toArray();
            sheet.paste(
                    image.remap(indexMap, IndexedImage.OPAQUE),
                    cells.get(frame).x(),
                    cells.get(frame).y());
        }
        return sheet.build();
    }
}

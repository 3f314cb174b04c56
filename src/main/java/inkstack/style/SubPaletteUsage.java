package inkstack.style;

import inkstack.color.Argb;
import inkstack.raster.Rect;
import inkstack.style.hardware.AttributeCells;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.hardware.TileCountRule;
import inkstack.style.hardware.TileData;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.LazyMask;
import java.util.ArrayList;
import java.util.List;

/**
 * One sub-palette of a frame, and the cells that use it.
 *
 * @param colors the ARGB color of each pixel value, {@link Argb#TRANSPARENT} for a transparent or free slot
 * @param cellCount the number of attribute cells or hardware sprites, not counting fully transparent ones
 * @param cells their area, in canvas coordinates
 */
public record SubPaletteUsage(List<Integer> colors, int cellCount, LazyMask cells) {
    /** Returns the sub-palettes of {@code frame}; none if no cell uses one, or {@code profile} has no such rule. */
    public static List<SubPaletteUsage> findAll(StyleProfile profile, AnalyzedFrame frame) {
        if (!profile.hasRule(RuleKind.SUB_PALETTES)) {
            return List.of();
        }
        AnalyzedFrame hardwareFrame = profile.toHardwareFrame(frame);
        HardwareColorModel colorModel = profile.getColorModel();
        TileData layout = profile.findRule(TileCountRule.class)
                .orElseGet(() -> new TileCountRule(colorModel, Integer.MAX_VALUE, false))
                .getLayout(hardwareFrame);
        List<AttributeCells.Cell> cells =
                AttributeCells.of(hardwareFrame, colorModel).cells();
        List<List<Rect>> areasByPalette = layout.palettes().stream()
                .<List<Rect>>map(_ -> new ArrayList<>())
                .toList();
        for (TileData.Tile tile : layout.tiles()) {
            AttributeCells.Cell cell = cells.get(AttributeCells.getCellIndex(hardwareFrame, colorModel, tile.area()));
            boolean isFirstTile =
                    tile.area().contains(cell.area().x(), cell.area().y());
            if (isFirstTile
                    && tile.palette() != TileData.NO_PALETTE
                    && !cell.colorIds().isEmpty()) {
                areasByPalette.get(tile.palette()).add(cell.area());
            }
        }
        List<SubPaletteUsage> usages = new ArrayList<>();
        for (int palette = 0; palette < areasByPalette.size(); palette++) {
            LazyMask pixels = LazyMask.ofAreas(areasByPalette.get(palette));
            usages.add(new SubPaletteUsage(
                    layout.palettes().get(palette).stream()
                            .map(colorId -> colorId < 0 ? Argb.TRANSPARENT : frame.getColor(colorId))
                            .toList(),
                    areasByPalette.get(palette).size(),
                    hardwareFrame
                            .getPlanes()
                            .map(planes -> planes.toCanvas(pixels))
                            .orElse(pixels)));
        }
        return usages.stream().allMatch(usage -> usage.cellCount() == 0) ? List.of() : usages;
    }
}

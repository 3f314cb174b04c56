package inkstack.cli;

import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.stack.FrameSliceConverter;
import inkstack.document.stack.SliceSheetLayout;
import inkstack.export.sheetimport.FacingPreset;
import inkstack.export.sheetimport.GridImportOptions;
import inkstack.export.sheetimport.SheetGrid;
import inkstack.parameter.Parameter;
import inkstack.raster.Rect;
import inkstack.util.TextFormatting;
import java.util.List;
import java.util.function.Consumer;

/** The options that cut an input into frames or into the slices of a stack. */
final class SlicingOptions {
    private final CommandArguments arguments;
    private final Parameter<Rect> grid;
    private final Parameter<String> gridOffset;
    private final Parameter<Integer> gridGap;
    private final Parameter<FacingPreset> facings;
    private final Parameter<Rect> slices;
    private final Parameter<Boolean> topFirst;
    private final Parameter<Boolean> byColumns;
    private final Parameter<Integer> sliceFrames;
    private final Parameter<Boolean> framesAsSlices;

    SlicingOptions(CommandArguments arguments) {
        this.arguments = arguments;
        grid = arguments.addSize("grid", "Cut an image into frames of this size.");
        gridOffset = arguments.addText("grid-offset", "X,Y", "With --grid: the position of the first cell.");
        gridGap = arguments.addInteger("grid-gap", 0, "With --grid: the pixels between cells.");
        facings = arguments.addOption(
                Parameter.ofEnum("facings", "Facings", FacingPreset.NONE),
                "PRESET",
                "With --grid: tag a character's facings, as in ninja, rpg-maker or lpc.");
        slices = arguments.addSize("slices", "Cut an image into a stack, bottom slice first.");
        topFirst = arguments.addFlag("top-first", "With --slices: the first cell is the top slice.");
        byColumns = arguments.addFlag("by-columns", "With --grid or --slices: read down the columns.");
        sliceFrames = arguments.addInteger("slice-frames", 1, "With --slices: the sheet holds this many frames.");
        framesAsSlices = arguments.addFlag("frames-as-slices", "Make a stack of the frames, bottom first.");
    }

    /** Throws {@link InvalidRequestException} if an option lacks the one that it qualifies. */
    void requireValidCombination() {
        if (!arguments.has(slices) && (arguments.get(topFirst) || arguments.has(sliceFrames))) {
            throw new InvalidRequestException("--top-first and --slice-frames require --slices");
        }
        if (arguments.get(byColumns) && !arguments.has(grid) && !arguments.has(slices)) {
            throw new InvalidRequestException("--by-columns requires --grid or --slices");
        }
        for (Parameter<?> option : List.of(facings, gridOffset, gridGap)) {
            if (arguments.has(option) && !arguments.has(grid)) {
                throw new InvalidRequestException("--" + option.key() + " requires --grid");
            }
        }
    }

    Sprite applyTo(Sprite source, Consumer<String> warningSink) {
        Sprite sprite = source;
        if (arguments.has(grid)) {
            sprite = applyGrid(sprite, warningSink);
        }
        if (arguments.has(slices)) {
            Rect cell = arguments.get(slices);
            sprite = new SliceSheetLayout(
                            cell.width(),
                            cell.height(),
                            arguments.get(topFirst),
                            arguments.get(byColumns),
                            arguments.get(sliceFrames))
                    .applyTo(sprite);
        }
        return arguments.get(framesAsSlices) ? FrameSliceConverter.toSlices(sprite) : sprite;
    }

    private Sprite applyGrid(Sprite sheet, Consumer<String> warningSink) {
        FacingPreset preset = arguments.get(facings);
        // With --slices, --by-columns describes the slices within each frame.
        boolean isByColumns = preset.isByColumns() || (arguments.get(byColumns) && !arguments.has(slices));
        String offsetText = arguments.find(gridOffset).orElse("0,0");
        int[] offset = TextFormatting.parseIntegers(offsetText, 2)
                .orElseThrow(
                        () -> new InvalidRequestException("invalid --grid-offset “" + offsetText + "”; expected X,Y"));
        SheetGrid sheetGrid = new SheetGrid(
                arguments.get(grid).width(),
                arguments.get(grid).height(),
                offset[0],
                offset[1],
                arguments.get(gridGap),
                isByColumns);
        if (preset == FacingPreset.NONE) {
            return sheetGrid.applyTo(sheet, warningSink);
        }
        if (sheet.getFrameCount() > 1) {
            throw new InvalidRequestException("--facings requires a sheet of 1 frame; found " + sheet.getFrameCount());
        }
        sheetGrid.reportLosses(sheet, warningSink);
        return new GridImportOptions(sheetGrid, AnimationFrame.DEFAULT.durationMillis(), true, false, preset)
                .applyTo(sheet);
    }
}

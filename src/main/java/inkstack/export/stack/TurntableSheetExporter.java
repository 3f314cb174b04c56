package inkstack.export.stack;

import inkstack.document.Sprite;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.Exporter;
import inkstack.export.SpriteFeature;
import inkstack.export.sheet.SheetExporter;
import inkstack.export.sheet.SheetFormat;
import inkstack.export.sheet.SheetLayout;
import inkstack.export.sheet.SheetOptions;
import inkstack.export.sheet.VariantExportMode;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Exports a stack rendered at evenly spaced angles, as in the preview, to a sheet with engine data. */
public final class TurntableSheetExporter extends Exporter {
    public static final Parameter<Integer> ANGLES = Parameter.ofInteger("angles", "Angles", 1, 360, 32);
    static final Parameter<Double> PITCH = Parameter.ofDecimal("pitch", "Pitch (0: as preview)", 0, 90, 5, 0);
    private static final Parameter<TurntableTagNames> TAG_NAMES =
            Parameter.ofEnum("tags", "Name tags by", TurntableTagNames.YAW);
    private static final Parameter<VariantExportMode> VARIANTS = Parameter.ofEnum(
            SheetOptions.SWAPS.key(), "Variants", VariantExportMode.BAKED, VariantExportMode::getLabel);
    private static final List<Parameter<?>> SHARED_SHEET_OPTIONS = List.of(
            SheetOptions.FORMAT,
            SheetOptions.TRIM,
            SheetOptions.SPACING,
            SheetOptions.EXTRUDE,
            SheetOptions.MAPS,
            SheetOptions.FLIP_GREEN);
    private static final int MAX_COLUMNS = 16;

    public TurntableSheetExporter() {
        super("turntable", "Turntable sheet", "{name}-turntable.png");
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return Stream.concat(Stream.<Parameter<?>>of(ANGLES, PITCH, TAG_NAMES, VARIANTS), SHARED_SHEET_OPTIONS.stream())
                .toList();
    }

    @Override
    public boolean isOptionApplicable(Parameter<?> option, ParameterTexts values) {
        return !option.isAnyOf(SheetOptions.FLIP_GREEN) || new SheetExporter().isOptionApplicable(option, values);
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        Set<SpriteFeature> features = EnumSet.of(SpriteFeature.PIXEL_RATIO);
        features.addAll(new SheetExporter().getUnsupportedFeatures(job));
        if (job.getOption(SheetOptions.FORMAT) != SheetFormat.NONE) {
            // The baked frames have none of the stack's regions, layers or cels.
            features.addAll(EnumSet.of(SpriteFeature.REGIONS, SpriteFeature.USER_DATA, SpriteFeature.FRAME_NAMES));
        }
        return features;
    }

    @Override
    public boolean supportsTrueColor() {
        return false;
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        return new SheetExporter()
                .planOutputs(TurntableFrames.createBakedJob(
                        job, frames -> frames.bakeByAngle(job.getOption(TAG_NAMES)), createSheetOptions(job)));
    }

    /** Returns grid options under which no angle's frames span two rows, and each variant starts a new row. */
    private static ParameterTexts createSheetOptions(ExportJob job) {
        SortedMap<String, String> texts = new TreeMap<>(job.options().textByKey());
        texts.keySet()
                .retainAll(SHARED_SHEET_OPTIONS.stream().map(Parameter::key).toList());
        ParameterTexts sharedOptions = new ParameterTexts(texts);
        if (sharedOptions.get(SheetOptions.FORMAT) == SheetFormat.GAMEMAKER) {
            return sharedOptions;
        }
        Sprite stack = job.getSprite();
        int anglesPerRow = IntStream.rangeClosed(1, MAX_COLUMNS / stack.getFrameCount())
                .filter(count -> job.getOption(ANGLES) % count == 0)
                .max()
                .orElse(1);
        return sharedOptions
                .with(SheetOptions.LAYOUT, SheetLayout.GRID)
                .with(SheetOptions.COLUMNS, anglesPerRow * stack.getFrameCount())
                .with(
                        SheetOptions.SWAPS,
                        stack.colorScheme().variants().isEmpty() ? VariantExportMode.NONE : job.getOption(VARIANTS));
    }
}

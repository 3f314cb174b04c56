package inkstack.export.stack;

import inkstack.export.AnimationExporter;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.Exporter;
import inkstack.export.SpriteFeature;
import inkstack.io.core.FileNames;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Exports one full rotation of an animated stack, rendered as in the preview, as a GIF or, by extension, an APNG. */
public final class TurntableAnimationExporter extends Exporter {
    public static final Parameter<Integer> ROTATION_MILLIS =
            Parameter.ofInteger("turn-ms", "Rotation time (ms)", 100, 60_000, 3200);

    public TurntableAnimationExporter() {
        super("turntable-gif", "Turntable GIF", "{name}-turntable.gif");
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return List.of(TurntableSheetExporter.ANGLES, TurntableSheetExporter.PITCH, ROTATION_MILLIS);
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return EnumSet.of(SpriteFeature.PIXEL_RATIO);
    }

    @Override
    public boolean supportsTrueColor() {
        return false;
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        Exporter format =
                FileNames.getExtension(job.path()).equals("apng") ? AnimationExporter.APNG : AnimationExporter.GIF;
        FileNames.requireExtension(job.path(), format.getId());
        return format.planOutputs(TurntableFrames.createBakedJob(
                job, frames -> frames.bakeRotation(job.getOption(ROTATION_MILLIS)), ParameterTexts.NONE));
    }
}

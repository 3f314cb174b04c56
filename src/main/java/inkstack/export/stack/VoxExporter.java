package inkstack.export.stack;

import inkstack.document.Sprite;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.document.stack.SliceEdits;
import inkstack.document.stack.SpriteStacks;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.Exporter;
import inkstack.export.SpriteFeature;
import inkstack.io.encode.EncodableImage;
import inkstack.io.vox.VoxWriter;
import inkstack.scenegraph.preview.views.TurntableRenderer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Exports a stack as a MagicaVoxel model. */
public final class VoxExporter extends Exporter {
    private static final int PREVIEW_YAW = 35;

    public VoxExporter() {
        super("vox", "MagicaVoxel model", "{name}.vox", "vox");
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return EnumSet.of(
                SpriteFeature.FRAME_DURATIONS,
                SpriteFeature.TAGS,
                SpriteFeature.PLAY_COUNTS,
                SpriteFeature.PIVOTS,
                SpriteFeature.REGIONS,
                SpriteFeature.USER_DATA,
                SpriteFeature.FRAME_NAMES,
                SpriteFeature.PIXEL_RATIO,
                SpriteFeature.COLOR_CYCLES);
    }

    @Override
    public boolean supportsTrueColor() {
        return false;
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        Sprite stack = SliceEdits.repeatSlices(
                BackgroundLayerConversion.withUnusedTransparentIndex(job.getSprite()), job.getScale());
        SpriteStacks.getFlatteningWarnings(stack).forEach(job::warn);
        return List.of(ExportOutput.of(job.path(), out -> VoxWriter.write(stack, out))
                .withPreview(() -> EncodableImage.of(
                        TurntableRenderer.of(stack).renderIndices(0, PREVIEW_YAW), stack.getFramePalette(0))));
    }
}

package inkstack.export;

import inkstack.document.Sprite;
import inkstack.io.encode.EncodableImage;
import inkstack.io.layered.OpenRasterWriter;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Exports one OpenRaster file per frame, with its layers. */
public final class OpenRasterExporter extends Exporter {
    public OpenRasterExporter() {
        super("ora", "OpenRaster, with layers", "{name}-{frame}.ora", "ora");
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return EnumSet.of(
                SpriteFeature.PIXEL_RATIO,
                SpriteFeature.COLOR_CYCLES,
                SpriteFeature.TILESETS,
                SpriteFeature.Z_INDICES,
                SpriteFeature.PIVOTS,
                SpriteFeature.REGIONS,
                SpriteFeature.USER_DATA,
                SpriteFeature.RAMPS,
                SpriteFeature.VARIANTS,
                SpriteFeature.OUTFITS);
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        Sprite sprite = job.requireSingleFrame();
        return List.of(ExportOutput.of(job.path(), out -> OpenRasterWriter.write(sprite, out))
                .withPreview(() -> EncodableImage.of(sprite, 0)));
    }
}

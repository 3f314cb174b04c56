package inkstack.export;

import inkstack.document.Sprite;
import inkstack.io.core.AtomicFile;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.QoiWriter;
import inkstack.io.encode.TgaWriter;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Exports one TGA or QOI file per frame. */
public final class StillImageExporter extends Exporter {
    public static final StillImageExporter TGA = new StillImageExporter("tga", "TGA frames");
    public static final StillImageExporter QOI = new StillImageExporter("qoi", "QOI frames");

    private StillImageExporter(String id, String title) {
        super(id, title, "{name}-{frame}." + id, id);
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return List.of(CycleBaker.OPTION);
    }

    @Override
    public boolean isFlattening(ParameterTexts values) {
        return true;
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return Set.of(SpriteFeature.PIXEL_RATIO);
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        Sprite sprite = job.requireSingleFrame();
        Supplier<EncodableImage> image = () -> EncodableImage.of(sprite, 0);
        AtomicFile.ContentWriter content =
                equals(TGA) ? out -> TgaWriter.write(image.get(), out) : out -> QoiWriter.write(image.get(), out);
        return List.of(ExportOutput.of(job.path(), content).withPreview(image));
    }
}

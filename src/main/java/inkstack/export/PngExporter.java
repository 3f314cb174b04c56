package inkstack.export;

import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngBitDepth;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.util.List;

/** Exports one PNG file per frame. */
public final class PngExporter extends Exporter {
    public static final Parameter<PngBitDepth> DEPTH = Parameter.ofEnum("depth", "Bit depth", PngBitDepth.AUTO);

    public PngExporter() {
        super("png", "PNG frames", "{name}-{frame}.png", "png");
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return List.of(DEPTH, CycleBaker.OPTION);
    }

    @Override
    public boolean isFlattening(ParameterTexts values) {
        return true;
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        Sprite sprite = job.requireSingleFrame();
        return List.of(ExportOutput.ofPng(
                job.path(), () -> EncodableImage.of(sprite, 0), job.getOption(DEPTH), PixelRatio.of(sprite)));
    }
}

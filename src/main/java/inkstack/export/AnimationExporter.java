package inkstack.export;

import inkstack.io.core.AtomicFile;
import inkstack.io.encode.ApngWriter;
import inkstack.io.encode.GifWriter;
import inkstack.io.encode.ImageSequence;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Exports a sprite as an animated GIF or APNG. */
public final class AnimationExporter extends Exporter {
    public static final AnimationExporter GIF = new AnimationExporter("gif", "GIF animation");
    public static final AnimationExporter APNG = new AnimationExporter("apng", "APNG animation");

    private AnimationExporter(String id, String title) {
        super(id, title, "{name}." + id, id);
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return List.of(PlaybackSequence.PLAYS, CycleBaker.OPTION);
    }

    @Override
    public boolean isFlattening(ParameterTexts values) {
        return true;
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        return List.of(createOutput(job.path(), PlaybackSequence.of(job).toImageSequence(), job.warningSink()));
    }

    /** Returns an output that writes {@code animation} in this format. */
    public ExportOutput createOutput(Path path, ImageSequence animation, Consumer<String> warningSink) {
        AtomicFile.ContentWriter content = equals(GIF)
                ? out -> GifWriter.write(animation, out, warningSink)
                : out -> ApngWriter.write(animation, out);
        return ExportOutput.of(path, content).withPreview(new ExportOutput.Preview(animation, List.of()));
    }
}

package inkstack.export.sheet;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.export.PlaybackSequence;
import inkstack.io.core.FileNames;
import inkstack.parameter.ParameterTexts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes one row of untrimmed frames to a file whose {@code _stripN} suffix tells GameMaker the frame count. */
final class GameMakerStripWriter {
    private GameMakerStripWriter() {}

    static List<ExportOutput> planOutputs(ExportJob job) {
        if (job.parts().size() > 1) {
            throw new InvalidRequestException("a GameMaker strip holds one sprite, not "
                    + job.parts().size() + "; add {name} to the output path");
        }
        Sprite sequenced = PlaybackSequence.of(job).sprite();
        List<ExportPart> parts = List.of(job.parts().getFirst().withSprite(sequenced));
        SheetPage page = SpriteSheetBuilder.build(
                        parts,
                        FrameSurfaces.computeEntries(parts, job.getOption(SheetOptions.MAPS)),
                        ParameterTexts.NONE)
                .pages()
                .getFirst();
        String baseName = FileNames.getBaseName(job.path()).replaceFirst("_strip\\d*$", "");
        Function<String, Path> pathResolver =
                suffix -> job.path().resolveSibling(baseName + suffix + "_strip" + sequenced.getFrameCount() + ".png");
        List<ExportOutput> outputs = new ArrayList<>();
        outputs.add(SheetExporter.createPageOutput(pathResolver.apply(""), page, job));
        outputs.addAll(SheetMapWriter.createOutputs(page, job, pathResolver));
        return outputs;
    }
}

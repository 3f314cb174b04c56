package inkstack.export.batch;

import inkstack.document.Sprite;
import inkstack.export.ExportOutput;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Plans a {@code --save-as} or a sheet of a sprite in memory. */
public final class BatchExport {
    private BatchExport() {}

    /**
     * Returns the outputs of a command line whose only file is {@code sprite}, without writing anything.
     *
     * @param file the sprite's path, for the placeholders of names
     * @param tokens the options; they end with {@code --save-as}, or describe a sheet
     */
    public static List<ExportOutput> planOutputs(
            Sprite sprite, Path file, List<String> tokens, Consumer<String> warningSink) {
        BatchArguments arguments = BatchArguments.parse(tokens);
        BatchDocument document = new BatchDocument(List.of(file), sprite, arguments, true);
        if (arguments.has(BatchOption.SAVE_AS)) {
            return new BatchSaveAs(document, arguments, warningSink).planOutputs();
        }
        BatchSheet sheet = new BatchSheet(arguments);
        sheet.addDocument(document, warningSink);
        return sheet.planOutputs(_ -> {}, warningSink);
    }
}

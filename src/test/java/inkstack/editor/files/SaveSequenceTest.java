package inkstack.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.document.Cel;
import inkstack.document.ColorMode;
import inkstack.document.Sprite;
import inkstack.document.palette.ColorModeEdits;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.TestEventLoop;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.encode.EncodableImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that a saved file has the displayed colors after seeded sequences of edits, undo, reload and recovery. */
class SaveSequenceTest {
    private final TestEventLoop events = new TestEventLoop();

    @TempDir
    Path directory;

    private Editor editor;
    private BackupService backups;
    private EditorDocument document;

    @ParameterizedTest
    @CsvSource({"png, 4", "png, 20", "gif, 4", "aseprite, 4", "aseprite, 20"})
    void savedFileHasTheDisplayedColors(String extension, int side) throws Exception {
        Random random = new Random(side + extension.hashCode());
        Path file = createFile(extension, side, random);
        createEditor();
        document = editor.openDocument(PendingImport.read(file).toDocument(false));
        for (int step = 0; step < 60; step++) {
            switch (random.nextInt(8)) {
                case 0 -> document.undo();
                case 1 -> {
                    DiskChanges.reloadDocument(editor, document, _ -> {});
                    awaitTasks();
                }
                case 2 -> restartAndRecover();
                default -> editRandomly(random);
            }
            int[] expected = renderColors(document.getSprite());
            new SaveService(editor).saveDocument(document, file, () -> {});
            if (random.nextInt(4) == 0) {
                editRandomly(random);
            }
            awaitTasks();
            assertThat(renderColors(PendingImport.read(file).loadedSprite().sprite()))
                    .as("step %d", step)
                    .isEqualTo(expected);
        }
        backups.close();
    }

    private Path createFile(String extension, int side, Random random) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        for (int offset = 1; offset < side * side; offset++) {
            image.setRGB(offset % side, offset / side, random.nextInt() | Argb.BLACK);
        }
        Path file = directory.resolve("sprite." + extension);
        ImageIO.write(image, extension.equals("gif") ? "gif" : "png", file.toFile());
        if (extension.equals("aseprite")) {
            AsepriteWriter.save(PendingImport.read(file).loadedSprite().sprite(), file);
        }
        return file;
    }

    private void createEditor() {
        editor = new Editor(directory.resolve("home"), events);
        backups = new BackupService(editor, Duration.ofDays(1));
    }

    private void restartAndRecover() {
        int[] expected = renderColors(document.getSprite());
        document.markUnsaved();
        backups.flushPending();
        backups.close();
        createEditor();
        document = (EditorDocument)
                backups.recoverBackup(backups.findOrphanedBackups().getFirst());
        assertThat(renderColors(document.getSprite())).as("recovered colors").isEqualTo(expected);
    }

    private void editRandomly(Random random) {
        document.editSprite("Edit", sprite -> {
            int index = random.nextInt(sprite.palette().size());
            Cel cel = sprite.layers().getFirst().getCel(0);
            return switch (random.nextInt(8)) {
                case 0 ->
                    ColorModeEdits.convertSprite(sprite, ColorMode.GRAYSCALE).sprite();
                case 1 -> ColorModeEdits.convertSprite(sprite, ColorMode.RGB).sprite();
                case 2, 3 -> sprite.withPalette(sprite.palette().withColor(index, random.nextInt() | Argb.BLACK));
                case 4 ->
                    sprite.withPalette(sprite.palette()
                            .withColor(
                                    index,
                                    sprite.palette()
                                            .get(random.nextInt(sprite.palette().size()))));
                default ->
                    sprite.withCel(
                            0,
                            0,
                            cel.withImage(cel.image().toBuilder()
                                    .set(
                                            random.nextInt(cel.image().getWidth()),
                                            random.nextInt(cel.image().getHeight()),
                                            index)
                                    .build()));
            };
        });
    }

    private void awaitTasks() throws InterruptedException {
        events.runUntil(() -> editor.getTasks().getRunningTasks().get().isEmpty());
    }

    private static int[] renderColors(Sprite sprite) {
        return IntStream.of(EncodableImage.of(sprite, 0).colors().getPixels())
                .map(color -> Argb.alpha(color) == 0 ? Argb.TRANSPARENT : color)
                .toArray();
    }
}

package inkstack.editor.files;

import static inkstack.io.aseprite.AsepriteFileBuilder.pack;
import static inkstack.io.aseprite.AsepriteFileBuilder.parseHex;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.ColorMode;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.TestEventLoop;
import inkstack.export.ImageFileFormat;
import inkstack.export.ReferenceImageSettings;
import inkstack.export.SpriteFeature;
import inkstack.io.SpriteFiles;
import inkstack.io.image.PngFileBuilder;
import inkstack.raster.Point;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewSettings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves PNG, APNG and GIF files in place. */
class ImageSaveTest {
    private final TestEventLoop events = new TestEventLoop();

    @TempDir
    Path directory;

    private Editor editor;
    private SaveService saveService;
    private EditorDocument document;
    private Path file;

    @BeforeEach
    void createEditor() {
        editor = new Editor(directory.resolve("home"), events);
        saveService = new SaveService(editor);
        file = directory.resolve("image");
    }

    private void openImage(byte[] content) throws IOException {
        document = editor.openDocument(
                PendingImport.read(Files.write(file, content)).toDocument(false));
    }

    private void openRgbImage() throws IOException {
        openImage(
                new PngFileBuilder(2, 1, 8, 2).addImageData("00 ff0000 00ff00").toBytes());
    }

    private void paintFirstPixel(int color) {
        document.editSprite("Paint", sprite -> {
            Cel cel = sprite.layers().getFirst().getCel(0);
            return sprite.withPalette(sprite.palette().append(color))
                    .withCel(
                            0,
                            0,
                            cel.withImage(cel.image().toBuilder()
                                    .set(0, 0, sprite.palette().size())
                                    .build()));
        });
    }

    private void awaitTasks() throws InterruptedException {
        events.runUntil(() -> editor.getTasks().getRunningTasks().get().isEmpty());
    }

    private void saveToSourceFile() throws InterruptedException {
        saveService.saveDocument(document, SaveService.getSaveTarget(document).orElseThrow(), () -> {});
        awaitTasks();
        assertThat(document.isModified()).isFalse();
    }

    private int[] readSamples() throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    }

    /** Returns each chunk other than pixel data as its type, a space and its body in hexadecimal. */
    private List<String> readChunks() throws IOException {
        List<String> chunks = new ArrayList<>();
        for (ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file)).position(8); in.hasRemaining(); in.getInt()) {
            byte[] chunk = new byte[4 + in.getInt()];
            in.get(chunk);
            String type = new String(chunk, 0, 4, StandardCharsets.US_ASCII);
            chunks.add(
                    type.matches("IDAT|fdAT|IEND")
                            ? type
                            : type + " " + HexFormat.of().formatHex(chunk, 4, chunk.length));
        }
        return chunks;
    }

    @ParameterizedTest
    @CsvSource({
        "8, 6, 00 ff0000ff 11223300, ff010203, 0806, 010203ff11223300",
        "8, 6, 00 ff0000ff 112233ff, ff010203, 0806, 010203ff112233ff",
        "8, 2, 00 ff0000 112233,     ff010203, 0802, 010203112233",
        "8, 2, 00 ff0000 112233,     80010203, 0806, 01020380112233ff",
        "8, 4, 00 10ff 2080,         ff303030, 0804, 30ff2080",
        "2, 0, 00 10,                ffaaaaaa, 0200, 0201",
        "2, 0, 00 10,                ff303030, 0800, 3055",
        "8, 0, 00 10 20,             ff010203, 0802, 010203202020",
    })
    void keepsColorTypeAndDepthWhileTheyFit(
            int depth, int colorType, String rows, String color, String expectedLayout, String expectedSamples)
            throws Exception {
        openImage(new PngFileBuilder(2, 1, depth, colorType).addImageData(rows).toBytes());
        paintFirstPixel(HexFormat.fromHexDigits(color));
        saveToSourceFile();
        assertThat(readChunks().getFirst()).isEqualTo("IHDR 0000000200000001" + expectedLayout + "000000");
        assertThat(Arrays.stream(readSamples()).mapToObj("%02x"::formatted).collect(Collectors.joining()))
                .isEqualTo(expectedSamples);
    }

    @Test
    void textChunkBecomesNoteOnlyInAsepriteFile() throws IOException, InterruptedException {
        openImage(new PngFileBuilder(1, 1, 8, 2)
                .addChunk("tEXt", "4279 00 416e6e")
                .addImageData("00 ff0000")
                .toBytes());
        assertThat(saveService.findUnsupportedFeatures(document, file)).isEmpty();
        assertThat(saveCopyAndReadNote()).isEqualTo("By: Ann");
    }

    @Test
    void keepsIndicesDepthAndAncillaryChunks() throws Exception {
        openImage(new PngFileBuilder(3, 1, 8, 3)
                .addChunk("gAMA", "0000b18f")
                .addChunk("PLTE", "ff0000 123456 ff0000 00ff00")
                .addChunk("tRNS", "ff 00 ff 80")
                .addChunk("bKGD", "02")
                .addChunk("hIST", "0001 0001 0001 0001")
                .addChunk("pHYs", "00000b13 00000b13 01")
                .addImageData("00 00 02 03")
                .addChunk("tEXt", "41 00 42")
                .toBytes());
        paintFirstPixel(0xff010203);
        saveToSourceFile();
        assertThat(readSamples()).containsExactly(4, 2, 3);
        assertThat(readChunks())
                .containsExactly(
                        "IHDR 00000003000000010803000000",
                        "gAMA 0000b18f",
                        "PLTE ff0000123456ff000000ff00010203",
                        "tRNS ff00ff80",
                        "bKGD 02",
                        "pHYs 00000b1300000b1301",
                        "IDAT",
                        "tEXt 410042",
                        "IEND");
    }

    @Test
    void keepsColorKeyUntilItsColorIsPainted() throws Exception {
        openImage(new PngFileBuilder(2, 1, 8, 2)
                .addChunk("tRNS", "00ff 0000 00ff")
                .addImageData("00 000000 ff00ff")
                .toBytes());
        paintFirstPixel(0xff010203);
        saveToSourceFile();
        assertThat(readChunks())
                .containsExactly("IHDR 00000002000000010802000000", "tRNS 00ff000000ff", "IDAT", "IEND");
        assertThat(readSamples()).containsExactly(1, 2, 3, 255, 255, 0, 255, 0);
        paintFirstPixel(0xffff00ff);
        saveToSourceFile();
        assertThat(readSamples()).containsExactly(255, 0, 255, 255, 0, 0, 0, 0);
    }

    @Test
    void apngKeepsPlayCountAndFractionalDelays() throws Exception {
        openImage(new PngFileBuilder(1, 1, 8, 6)
                .addChunk("acTL", "00000002 00000003")
                .addFrameControl(0, 1, 1, 30, 0, 0)
                .addImageData("00 ff0000ff")
                .addFrameControl(0, 1, 1, 30, 0, 0)
                .addFrameData("00 00ff0080")
                .toBytes());
        paintFirstPixel(0xff010203);
        document.editSprite(
                "Duration", sprite -> sprite.withFrames(List.of(sprite.frames().getFirst(), new AnimationFrame(7))));
        saveToSourceFile();
        assertThat(readSamples()).containsExactly(1, 2, 3, 255);
        assertThat(readChunks()).contains("acTL 0000000200000003");
        assertThat(readChunks())
                .filteredOn(chunk -> chunk.startsWith("fcTL"))
                .map(chunk -> chunk.substring(45, 53))
                .containsExactly("0001001e", "000703e8");
    }

    @Test
    void gifKeepsIndicesCommentsAndShortDelays() throws Exception {
        byte[] comment = parseHex("21fe 02 4869 00");
        String frameHeader = "21f904 04 0100 0000 2c 0000 0000 0100 0100 00";
        openImage(pack(
                "xxx",
                parseHex("474946383961 0100 0100 81 00 00 ff0000 00ff00 ff0000 0000ff"),
                comment,
                parseHex(frameHeader + "02 02 5401 00" + frameHeader + "02 02 4c01 00 3b")));
        document.markUnsaved();
        saveToSourceFile();
        assertThat(readSamples()).containsExactly(2);
        assertThat(Files.readAllBytes(file)).containsSequence(comment);
        assertThat(PendingImport.read(file).loadedSprite().sprite()).isEqualTo(document.getSprite());
        assertThat(document.getSprite().frames()).containsOnly(new AnimationFrame(10));
    }

    @Test
    void findsWhatEachFormatCannotStore() {
        Sprite sprite = Sprite.ofFrames(
                        List.of(parseImage(0, "1."), parseImage(0, ".2")), Palette.of(0, -1, 0x80ffffff))
                .withFrames(List.of(AnimationFrame.DEFAULT, new AnimationFrame(33)));
        assertThat(ImageFileFormat.APNG.findLosses(sprite)).isEmpty();
        assertThat(ImageFileFormat.PNG.findLosses(sprite)).containsExactly(SpriteFeature.FRAMES);
        assertThat(ImageFileFormat.GIF.findLosses(sprite))
                .containsExactly(SpriteFeature.PARTIAL_ALPHA, SpriteFeature.FINE_DURATIONS);
        Sprite extended = sprite.withTags(List.of(new Tag("walk", 0, 1)))
                .withPivot(new Point(0, 0))
                .withColorScheme(ColorScheme.NONE.withVariants(List.of(PaletteVariant.ofName("ice"))))
                .withSize(1, 1)
                .mapLayers(layer -> layer.withFlag(Layer.Flag.HIDDEN, true));
        assertThat(ImageFileFormat.APNG.findLosses(extended))
                .containsExactlyInAnyOrder(
                        SpriteFeature.NAMED_TAGS,
                        SpriteFeature.PIVOTS,
                        SpriteFeature.VARIANTS,
                        SpriteFeature.OFF_CANVAS_PIXELS,
                        SpriteFeature.LAYER_SETTINGS);
    }

    @Test
    void secondLayerIsWrittenOnlyWithConsentAndStaysUnsaved() throws Exception {
        openRgbImage();
        paintFirstPixel(0xff010203);
        document.editSprite(
                "Layer",
                sprite -> sprite.withLayers(List.of(sprite.layers().getFirst(), Layer.createImageLayer(1, "Top"))));
        assertThatThrownBy(() -> saveService.saveDocument(document, file, () -> {}))
                .hasMessageContaining("cannot store several layers");
        assertThat(SaveService.suggestSavePath(document)).isEqualTo(directory.resolve("image.aseprite"));

        saveService.saveWithLosses(document, file, () -> {});
        awaitTasks();
        assertThat(readSamples()).containsExactly(1, 2, 3, 0, 255, 0);
        assertThat(document.isModified()).isTrue();

        saveService.saveDocument(document, directory.resolve("image.aseprite"), () -> {});
        awaitTasks();
        assertThat(SaveService.getSaveTarget(document)).contains(directory.resolve("image.aseprite"));
        assertThat(PendingImport.read(directory.resolve("image.aseprite"))
                        .loadedSprite()
                        .sprite()
                        .layers())
                .hasSize(2);
    }

    @Test
    void writesARemovedFileAgain() throws Exception {
        openRgbImage();
        paintFirstPixel(0xff010203);
        Files.delete(file);
        saveToSourceFile();
        assertThat(readSamples()).containsExactly(1, 2, 3, 0, 255, 0);
    }

    @Test
    void neverReplacesWhatItCannotWriteBack() throws IOException {
        openImage(new PngFileBuilder(1, 1, 16, 0).addImageData("00 1010").toBytes());
        assertThat(SaveService.getSaveTarget(document)).as("16 bits").isEmpty();
        openImage(new PngFileBuilder(1, 1, 8, 0)
                .addChunk("mkBF", "00")
                .addImageData("00 10")
                .toBytes());
        assertThat(SaveService.getSaveTarget(document)).as("unsafe to copy").isEmpty();
        ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "jpg", file.toFile());
        assertThat(PendingImport.read(file).source().converted()).as("JPEG").isTrue();

        BufferedImage upscaled = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < 32 * 32; pixel++) {
            upscaled.setRGB(pixel % 32, pixel / 32, (pixel % 32 / 2 + pixel / 64) % 2 * 0xffffff);
        }
        ImageIO.write(upscaled, "png", file.toFile());
        assertThat(SaveService.getSaveTarget(PendingImport.read(file).toDocument(true)))
                .isEmpty();
        assertThat(SaveService.getSaveTarget(PendingImport.read(file).toDocument(false)))
                .contains(file);
    }

    @Test
    void recoveredBackupKeepsFormatAndColorMode() throws Exception {
        BackupService backups = new BackupService(editor, Duration.ZERO);
        openImage(new PngFileBuilder(2, 1, 8, 0).addImageData("00 10 20").toBytes());
        paintFirstPixel(0xff010203);
        backups = restartAndRecover(backups);
        assertThat(ColorMode.of(document.getSprite())).isEqualTo(ColorMode.GRAYSCALE);
        saveToSourceFile();
        backups.close();
        assertThat(readSamples()).containsExactly(1, 2, 3, 32, 32, 32);
    }

    @Test
    void listsLayerNameReferenceImageAndRolesAsLosses() throws IOException {
        openRgbImage();
        document.setViewSetting(ViewSettings.SETTING, ViewSettings.DEFAULT.withView("dimetric"));
        assertThat(saveService.findUnsupportedFeatures(document, file)).isEmpty();
        document.editSprite("Rename", sprite -> sprite.mapLayers(layer -> layer.withName("Sky")));
        document.setViewSetting(
                ReferenceImageSettings.SETTING, new ReferenceImageSettings("sketch.png", true, 50, 100, 0, 0));
        document.setViewSetting(ViewSettings.SETTING, ViewSettings.DEFAULT.withRole(SpriteRole.HERO, "hero.png"));
        assertThat(saveService.findUnsupportedFeatures(document, file))
                .containsExactly(SpriteFeature.LAYER_NAMES, SpriteFeature.REFERENCE_IMAGE, SpriteFeature.PREVIEW_ROLES);
    }

    @Test
    void tiffDescriptionBecomesNote() throws Exception {
        // A 1×1 grayscale TIFF whose pixel is at offset 8, and whose ImageDescription is at offset 10.
        openImage(parseHex("49492a00 12000000 8000 427920416e6e0000 0800"
                + "0001 0300 01000000 01000000 0101 0300 01000000 01000000 0201 0300 01000000 08000000"
                + "0601 0300 01000000 01000000 0e01 0200 07000000 0a000000 1101 0400 01000000 08000000"
                + "1601 0300 01000000 01000000 1701 0400 01000000 01000000 00000000"));
        assertThat(saveCopyAndReadNote()).isEqualTo("By Ann");
    }

    @Test
    void recoveredBackupKeepsComments() throws Exception {
        BackupService backups = new BackupService(editor, Duration.ZERO);
        openImage(new PngFileBuilder(1, 1, 8, 2)
                .addChunk("tEXt", "4279 00 416e6e")
                .addImageData("00 ff0000")
                .toBytes());
        paintFirstPixel(0xff010203);
        backups = restartAndRecover(backups);
        assertThat(saveService.findUnsupportedFeatures(document, file)).isEmpty();
        assertThat(saveCopyAndReadNote()).isEqualTo("By: Ann");
        backups.close();
    }

    @Test
    void backupFollowsSaveAsThatEndsAfterAnEdit() throws Exception {
        BackupService backups = new BackupService(editor, Duration.ZERO);
        openRgbImage();
        Path copy = directory.resolve("copy.aseprite");
        saveService.saveDocument(document, copy, () -> {});
        paintFirstPixel(0xff010203);
        backups.writeBackups();
        backups.flushPending();
        awaitTasks();
        // Runs the backup's completion handler, which flushPending has queued by the time it returns.
        AtomicBoolean isDrained = new AtomicBoolean();
        events.execute(() -> isDrained.set(true));
        events.runUntil(isDrained::get);
        restartAndRecover(backups).close();
        assertThat(SaveService.getSaveTarget(document)).contains(copy);
    }

    private String saveCopyAndReadNote() throws InterruptedException {
        Path copy = directory.resolve("copy.aseprite");
        saveService.saveDocument(document, copy, () -> {});
        awaitTasks();
        return SpriteFiles.open(copy).sprite().userData().text();
    }

    private BackupService restartAndRecover(BackupService previousBackups) {
        previousBackups.flushPending();
        previousBackups.close();
        createEditor();
        BackupService backups = new BackupService(editor, Duration.ZERO);
        document = (EditorDocument)
                backups.recoverBackup(backups.findOrphanedBackups().getFirst());
        return backups;
    }
}

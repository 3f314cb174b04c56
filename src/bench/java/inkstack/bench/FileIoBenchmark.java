package inkstack.bench;

import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.io.aseprite.AllFieldsSpriteFixture;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.SpriteDecoder;
import inkstack.io.image.GifDecoder;
import inkstack.io.image.ImageIoFixtures;
import inkstack.io.image.ImageIoFixtures.GifFrame;
import inkstack.io.image.PngDecoder;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.ui.widgets.PixelArtGraphics;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Benchmarks loading and saving in a warmed-up process, and the image decoders against ImageIO. */
final class FileIoBenchmark {
    private static final int CANVAS_SIZE = 1024;
    private static final int LAYER_COUNT = 8;
    private static final int FRAME_COUNT = 64;

    private FileIoBenchmark() {}

    static void run(BenchmarkHarness bench) throws Exception {
        Path file = Files.createTempFile("inkstack-bench", ".aseprite");
        try {
            benchmarkSaving(bench, file);
            benchmarkScaling(bench);
            benchmarkDecoders(bench);
        } finally {
            Files.delete(file);
        }
    }

    private static void benchmarkSaving(BenchmarkHarness bench, Path file) throws Exception {
        Random random = bench.createRandom();
        Sprite large = createAnimation(random, CANVAS_SIZE, FRAME_COUNT);
        // Changing the transparent index creates new image objects, which have no cached compressed stream.
        double uncachedMillis = bench.measureWallMillis(() ->
                save(large.mapImages(image -> image.withTransparentIndex(1).withTransparentIndex(0)), file));
        Sprite loaded = AsepriteReader.read(file);
        BenchmarkHarness.verifyOutput(loaded.equals(large), "the sprite comes back");
        bench.reportValue(
                "open 1024x1024, 8 layers, 64 frames",
                String.format(Locale.ROOT, "%9.3f ms", bench.measureWallMillis(() -> AsepriteReader.read(file))));
        Supplier<Sprite> editedSprite = () -> CelPixels.write(
                loaded,
                3,
                7,
                CelPixels.read(loaded, 3, 7).toBuilder()
                        .fill(new Rect(random.nextInt(900), random.nextInt(900), 60, 3), 15)
                        .build());
        bench.reportComparison(
                "save it after one stroke",
                bench.measureWallMillis(() -> save(editedSprite.get(), file)),
                "writing from scratch",
                uncachedMillis,
                10);
        Sprite last = save(editedSprite.get(), file);
        BenchmarkHarness.verifyOutput(AsepriteReader.read(file).equals(last), "the stroke is saved");
    }

    /** Checks for linear scaling: one large file should take about as long as ten small ones. */
    private static void benchmarkScaling(BenchmarkHarness bench) throws Exception {
        byte[] shortFile = AllFieldsSpriteFixture.encodeAseprite(createAnimation(bench.createRandom(), 64, 120));
        byte[] longFile = AllFieldsSpriteFixture.encodeAseprite(createAnimation(bench.createRandom(), 64, 1200));
        bench.reportComparison(
                "open 1,200 frames",
                bench.measureWallMillis(() -> new AsepriteReader().decode(longFile)),
                "10 x 120 frames",
                10 * bench.measureWallMillis(() -> new AsepriteReader().decode(shortFile)),
                0.67);
    }

    private static void benchmarkDecoders(BenchmarkHarness bench) throws Exception {
        IndexedImage image =
                createSpeckledImage(bench.createRandom(), CANVAS_SIZE, 4000).withTransparentIndex(IndexedImage.OPAQUE);
        ArgbImage colors = ArgbImage.of(image, AsciiImages.PALETTE);
        compareWithImageIo(
                bench,
                "indexed PNG",
                new PngDecoder(),
                ImageIoFixtures.encode(ImageIoFixtures.toBufferedImage(image, AsciiImages.PALETTE), "png", false),
                colors);
        compareWithImageIo(
                bench,
                "RGBA PNG",
                new PngDecoder(),
                ImageIoFixtures.encode(PixelArtGraphics.toBufferedImage(colors), "png", false),
                colors);
        compareWithImageIo(
                bench,
                "GIF",
                new GifDecoder(),
                ImageIoFixtures.encodeGif(new GifFrame(image, AsciiImages.PALETTE, 0, "none", 0)),
                colors);
    }

    private static void compareWithImageIo(
            BenchmarkHarness bench, String formatName, SpriteDecoder decoder, byte[] file, ArgbImage expected)
            throws Exception {
        BenchmarkHarness.verifyOutput(
                Arrays.equals(decoder.decode(file).getImages().getFirst().getPixels(), expected.getPixels()),
                formatName + " pixels");
        ImageIO.setUseCache(false);
        bench.reportComparison(
                "decode a 1024x1024 " + formatName,
                bench.measureWallMillis(() -> decoder.decode(file)),
                "ImageIO",
                bench.measureWallMillis(() -> ImageIO.read(new ByteArrayInputStream(file))),
                2);
    }

    private static Sprite save(Sprite sprite, Path file) {
        AsepriteWriter.save(sprite, file);
        return sprite;
    }

    private static Sprite createAnimation(Random random, int side, int frameCount) {
        List<Layer> layers = IntStream.range(0, LAYER_COUNT)
                .mapToObj(id -> Layer.createImageLayer(id, "Layer " + id)
                        .withCels(CelTrack.of(
                                frameCount,
                                frame -> new Cel(frame, 0, 0, createSpeckledImage(random, side, side / 8)))))
                .toList();
        return Sprite.createBlank(side, side, AsciiImages.PALETTE, 0)
                .withFrames(Collections.nCopies(frameCount, AnimationFrame.DEFAULT))
                .withLayers(layers);
    }

    /** Creates speckled discs, which compress about as well as hand-drawn art. */
    private static IndexedImage createSpeckledImage(Random random, int side, int count) {
        IndexedImage.Builder image = IndexedImage.builder(side, side, 0);
        for (int blob = 0; blob < count; blob++) {
            int radius = 2 + random.nextInt(20);
            int x = random.nextInt(side);
            int y = random.nextInt(side / 2) + (count > side ? blob % 2 * side / 2 : side / 4);
            int color = 1 + random.nextInt(14);
            for (int dy = -radius; dy <= radius; dy++) {
                int halfWidth = (int) Math.sqrt(radius * radius - dy * dy);
                image.fill(new Rect(x - halfWidth, y + dy, 2 * halfWidth + 1, 1), color)
                        .set(x - halfWidth + random.nextInt(2 * halfWidth + 1), y + dy, color + 1);
            }
        }
        return image.build();
    }
}

package inkstack.io.encode;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.ReferenceGifCompositor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests {@link GifWriter} against a reference compositor. */
class GifWriterTest {
    private final Set<String> warnings = ConcurrentHashMap.newKeySet();

    @Test
    void movingPixelLeavesNoTrailAcrossLoops() throws IOException {
        assertRoundTrip(Stream.of("1...", ".1..", "..1.", "...1")
                .map(row -> EncodableImage.of(parseImage(row), AsciiImages.PALETTE))
                .toList());
    }

    @Test
    void roundTripsRandomEditsAndPalettes() throws IOException {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            int transparentIndex = random.nextInt(4) - 1;
            int colorCount = 3 + random.nextInt(14);
            Palette palette = AsciiImages.PALETTE.resize(colorCount);
            IndexedImage image = AsciiImages.createNoise(
                    random, 1 + random.nextInt(20), 1 + random.nextInt(20), colorCount, transparentIndex);
            List<EncodableImage> frames = new ArrayList<>();
            for (int frame = random.nextInt(24); frame >= 0; frame--) {
                image = image.toBuilder()
                        .fill(
                                new Rect(random.nextInt(12), random.nextInt(12), random.nextInt(9), random.nextInt(9)),
                                random.nextInt(colorCount))
                        .build();
                palette = random.nextInt(6) == 0
                        ? palette.withColor(random.nextInt(colorCount), Argb.BLACK | random.nextInt())
                        : palette;
                image = random.nextInt(12) == 0 ? image.withTransparentIndex(random.nextInt(4) - 1) : image;
                frames.add(
                        random.nextInt(9) == 0
                                ? EncodableImage.of(ArgbImage.of(image, palette))
                                : EncodableImage.of(image, palette));
            }
            assertRoundTrip(frames);
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    void roundTripsImagesThatOverflowLzwDictionary() throws IOException {
        Random random = new Random(3);
        Palette palette =
                Palette.of(random.ints(256).map(color -> color | Argb.BLACK).toArray());
        IndexedImage twoColorNoise = AsciiImages.createNoise(random, 300, 300, 2, IndexedImage.OPAQUE);
        assertRoundTrip(List.of(
                EncodableImage.of(twoColorNoise, palette),
                EncodableImage.of(
                        twoColorNoise.toBuilder()
                                .paste(AsciiImages.createNoise(random, 200, 150, 256, IndexedImage.OPAQUE), 50, 100)
                                .build(),
                        palette)));
    }

    @Test
    void delayRoundingPreservesTotalDuration() throws IOException {
        List<EncodableImage> frames = Collections.nCopies(6, EncodableImage.of(parseImage("1"), AsciiImages.PALETTE));
        assertThat(ReferenceGifCompositor.compositeFrames(encodeGif(frames, 33), 1))
                .extracting(ReferenceGifCompositor.CompositedFrame::delay)
                .containsExactly(3, 4, 3, 3, 4, 3);
        assertThat(warnings).containsOnly("frame durations were rounded to multiples of 10 ms; APNG keeps them");
        warnings.clear();
        assertThat(ReferenceGifCompositor.compositeFrames(encodeGif(frames, 10), 1))
                .extracting(ReferenceGifCompositor.CompositedFrame::delay)
                .containsOnly(2);
        assertThat(warnings).singleElement().asString().contains("20 ms");
    }

    @Test
    void duplicateColorsKeepTheirIndices() throws IOException {
        byte[] gif = encodeGif(
                List.of(EncodableImage.of(parseImage(3, "0214."), Palette.parse("000000 ff0000 00ff00 ffffff ff0000"))),
                100);
        assertThat(CliExportFixture.getSamples(ReferenceGifCompositor.compositeFrames(gif, 1)
                        .getFirst()
                        .raw()))
                .containsExactly(0, 2, 1, 4, 3);
    }

    @Test
    void translucentPixelsAreRoundedAndReported() throws IOException {
        byte[] gif = encodeGif(
                List.of(EncodableImage.of(parseImage(".12"), Palette.parse("000000 ff00007f 00ff0080"))), 100);
        assertThat(ReferenceGifCompositor.compositeFrames(gif, 1)
                        .getFirst()
                        .screen()
                        .getPixels())
                .containsExactly(0, 0, 0xff00ff00);
        assertThat(warnings).singleElement().asString().contains("partial transparency");
    }

    private void assertRoundTrip(List<EncodableImage> frames) throws IOException {
        List<ReferenceGifCompositor.CompositedFrame> displayedFrames =
                ReferenceGifCompositor.compositeFrames(encodeGif(frames, 100), 2);
        assertThat(displayedFrames).hasSize(2 * frames.size());
        for (int frameIndex = 0; frameIndex < displayedFrames.size(); frameIndex++) {
            assertThat(displayedFrames.get(frameIndex).screen().getPixels())
                    .as("step %d", frameIndex)
                    .isEqualTo(frames.get(frameIndex % frames.size()).colors().getPixels());
        }
    }

    private byte[] encodeGif(List<EncodableImage> frames, int durationMillis) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        GifWriter.write(
                new ImageSequence(Collections.nCopies(frames.size(), durationMillis), frames::get, true),
                out,
                warnings::add);
        return out.toByteArray();
    }
}

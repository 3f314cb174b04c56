package inkstack.export;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.io.SpriteFiles;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.plugins.tiff.TIFFTag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Play counts and pixel ratios, checked in the bytes that the specifications name. */
class ImageMetadataTest {
    private static final Sprite ANIMATION =
            SpriteFixtures.createAnimation(parseImage("12"), parseImage("34"), parseImage("56"));

    private CliExportFixture cli;

    @BeforeEach
    void createCli(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    /** The file's bytes after the first {@code marker}; empty if it has none. */
    private Optional<ByteBuffer> findBytesAfter(String name, String marker) throws IOException {
        byte[] content = Files.readAllBytes(cli.resolvePath(name));
        int index = new String(content, StandardCharsets.ISO_8859_1).indexOf(marker);
        return index < 0
                ? Optional.empty()
                : Optional.of(ByteBuffer.wrap(content)
                        .position(index + marker.length())
                        .slice());
    }

    /** -1 if the file has no loop extension. */
    private int readGifLoopCount(String name) throws IOException {
        return findBytesAfter(name, "NETSCAPE2.0")
                .map(data -> (int) data.order(ByteOrder.LITTLE_ENDIAN).getShort(2))
                .orElse(-1);
    }

    private Sprite openSprite(String name) {
        return SpriteFiles.open(cli.resolvePath(name)).sprite();
    }

    @Test
    void preservesPlayCountThroughGifAsepriteAndApng() throws IOException {
        cli.saveSprite("in.aseprite", ANIMATION);
        for (var entry : Map.of(0, 0, 1, -1, 2, 1, 300, 299).entrySet()) {
            int playCount = entry.getKey();
            cli.runExpectingSuccess("export @in.aseprite -o @a.gif --set plays=" + playCount);
            assertThat(readGifLoopCount("a.gif")).isEqualTo(entry.getValue());
            cli.runExpectingSuccess("export @a.gif -o @b" + playCount + ".aseprite");
            cli.runExpectingSuccess("export @b" + playCount + ".aseprite -o @c.apng");
            ByteBuffer control = findBytesAfter("c.apng", "acTL").orElseThrow();
            assertThat(List.of(control.getInt(), control.getInt())).containsExactly(3, playCount);
            cli.runExpectingSuccess("export @c.apng -o @d.gif");
            assertThat(readGifLoopCount("d.gif")).isEqualTo(entry.getValue());
            assertThat(cli.getStderr()).isEmpty();
        }
    }

    @Test
    void playsOptionOverridesTagRepeatAndRejectsInvalidValues() throws IOException {
        cli.saveSprite(
                "in.aseprite",
                ANIMATION.withTags(List.of(new Tag("hit", 0, 2).withPlayback(Tag.Direction.PING_PONG, 5))));
        cli.runExpectingSuccess("export @in.aseprite --tag hit -o @a.apng --set plays=0");
        ByteBuffer control = findBytesAfter("a.apng", "acTL").orElseThrow();
        assertThat(List.of(control.getInt(), control.getInt())).containsExactly(4, 0);
        for (String value : List.of("-1", "65536", "twice")) {
            assertThat(cli.runExpectingError("export @in.aseprite -o @b.gif --set plays=" + value))
                    .contains("plays", value);
        }
    }

    @Test
    void writesAndReadsPixelRatio() throws IOException {
        for (var entry : Map.of(new PixelRatio(2, 1), 113, new PixelRatio(1, 2), 17, new PixelRatio(8, 7), 58)
                .entrySet()) {
            PixelRatio ratio = entry.getKey();
            cli.saveSprite("in.aseprite", ratio.applyTo(ANIMATION));
            cli.runExpectingSuccess("export @in.aseprite -o @a.gif");
            assertThat(Files.readAllBytes(cli.resolvePath("a.gif"))[12])
                    .isEqualTo(entry.getValue().byteValue());
            cli.runExpectingSuccess("export @in.aseprite -o @a.apng");
            cli.runExpectingSuccess("export @in.aseprite -o @frame{frame}.png");
            cli.runExpectingSuccess("export @in.aseprite --as slices -o @slices.png");
            cli.runExpectingSuccess("sheet @in.aseprite -o @sheet.png --data @sheet.json");
            for (String name : List.of("a.apng", "frame0.png", "slices.png", "sheet.png")) {
                ByteBuffer density = findBytesAfter(name, "pHYs").orElseThrow();
                assertThat(List.of(density.getInt(), density.getInt(), (int) density.get()))
                        .containsExactly(ratio.height(), ratio.width(), 0);
            }
            cli.runExpectingSuccess("export @sheet.json -o @cut" + entry.getValue() + ".aseprite");
            for (String name : List.of("a.gif", "a.apng", "frame0.png", "cut" + entry.getValue() + ".aseprite")) {
                assertThat(PixelRatio.of(openSprite(name))).as(name).isEqualTo(ratio);
            }
        }
    }

    @Test
    void omitsSquarePixelRatioAndListsUnrepresentableOnes() throws IOException {
        cli.saveSprite("square.aseprite", ANIMATION);
        cli.saveSprite("wide.aseprite", new PixelRatio(8, 1).applyTo(ANIMATION));
        cli.runExpectingSuccess("export @wide.aseprite -o @a.gif");
        assertThat(cli.getStderr()).contains("8:1 was clamped");
        cli.runExpectingSuccess("sheet @square.aseprite @wide.aseprite -o @s.png");
        assertThat(cli.getStderr()).contains("“wide” took that of the first sprite, 1:1");
        assertThat(findBytesAfter("s.png", "pHYs")).isEmpty();
    }

    @Test
    void readsPixelRatioFromBmpJpegAndTiffResolution() throws IOException {
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(image, "bmp", cli.resolvePath("a.bmp").toFile());
        ByteBuffer bmp =
                ByteBuffer.wrap(Files.readAllBytes(cli.resolvePath("a.bmp"))).order(ByteOrder.LITTLE_ENDIAN);
        Files.write(
                cli.resolvePath("a.bmp"), bmp.putInt(38, 2835).putInt(42, 5669).array());
        Files.write(cli.resolvePath("square.bmp"), bmp.putInt(42, 2834).array());
        assertThat(PixelRatio.of(openSprite("square.bmp"))).isEqualTo(PixelRatio.SQUARE);

        IIOMetadata jpeg = ImageIO.getImageWritersByFormatName("jpeg")
                .next()
                .getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        var tree = (IIOMetadataNode) jpeg.getAsTree(jpeg.getNativeMetadataFormatName());
        ((IIOMetadataNode) tree.getElementsByTagName("app0JFIF").item(0)).setAttribute("Ydensity", "2");
        jpeg.setFromTree(jpeg.getNativeMetadataFormatName(), tree);
        writeImage("jpeg", image, jpeg);

        var tags = BaselineTIFFTagSet.getInstance();
        TIFFDirectory tiff = new TIFFDirectory(new BaselineTIFFTagSet[] {tags}, null);
        tiff.addTIFFField(new TIFFField(tags.getTag(282), TIFFTag.TIFF_RATIONAL, 1, new long[][] {{72, 1}}));
        tiff.addTIFFField(new TIFFField(tags.getTag(283), TIFFTag.TIFF_RATIONAL, 1, new long[][] {{288, 2}}));
        writeImage("tiff", image, tiff.getAsMetadata());

        for (String name : List.of("a.bmp", "a.jpeg", "a.tiff")) {
            assertThat(PixelRatio.of(openSprite(name))).as(name).isEqualTo(new PixelRatio(2, 1));
        }
    }

    private void writeImage(String format, BufferedImage image, IIOMetadata metadata) throws IOException {
        var writer = ImageIO.getImageWritersByFormatName(format).next();
        try (var out =
                ImageIO.createImageOutputStream(cli.resolvePath("a." + format).toFile())) {
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, metadata));
        }
    }
}

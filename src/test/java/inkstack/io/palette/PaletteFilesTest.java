package inkstack.io.palette;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests reading and writing every palette format through {@link PaletteFiles}. */
class PaletteFilesTest {
    private static final String TWO_COLORS = "0a141e ff8000";

    @TempDir
    Path directory;

    private Palette readPalette(String name, byte[] content) throws IOException {
        return PaletteFiles.resolve(
                        Files.write(directory.resolve(name), content).toString())
                .palette();
    }

    private String readTextPalette(String name, String content) throws IOException {
        return readPalette(name, content.getBytes(StandardCharsets.UTF_8)).toString();
    }

    private static byte[] parseHex(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    @Test
    void ignoresLineEndingsBomAndWhitespace() throws IOException {
        Map<String, String> samples = new TreeMap<>(Map.of(
                "a.gpl", "GIMP Palette\nName: Two\nColumns: 4\n# note\n 10  20  30\tDeep: sea\n255 128 0\n",
                "a.pal", "JASC-PAL\n0100\n2\n10 20 30\n255 128 0\n",
                "a.txt", "; colors\nFF0A141E\nffff8000\n",
                "a.hex", "# note\n#0A141E sea\n// more\nff8000\n",
                "b.hex", "0x0a141e, 0xff8000\n",
                "gimp.pal", "GIMP Palette\n10 20 30\n255 128 0\n"));
        for (var sample : samples.entrySet()) {
            String canonical = sample.getValue();
            for (String variant : List.of(
                    canonical,
                    "\ufeff" + canonical,
                    canonical.replace("\n", "\r\n"),
                    canonical.replace("\n", "\r"),
                    "\n" + canonical.replace("\n", " \n\n"),
                    canonical.strip(),
                    canonical + "\u001a\0")) {
                assertThat(readTextPalette(sample.getKey(), variant))
                        .as(variant)
                        .isEqualTo(TWO_COLORS);
            }
        }
    }

    @Test
    void readsAlphaInEveryTextFormat() throws IOException {
        assertThat(List.of(
                        readTextPalette("a.hex", "0a141e80"),
                        readTextPalette("a.txt", "800a141e"),
                        readTextPalette("b.hex", ";paint.net Palette File\n800a141e"),
                        readTextPalette("a.gpl", "GIMP Palette\nChannels: RGBA\n10 20 30 128 sea"),
                        readTextPalette("a.pal", "JASC-PAL\n0100\n1\n10 20 30 128")))
                .containsOnly("0a141e80");
        assertThat(readTextPalette("b.gpl", "GIMP Palette\n10 20 30 128"))
                .as("a name that is a number")
                .isEqualTo("0a141e");
    }

    @Test
    void reportsInvalidLineNumber() {
        assertThatThrownBy(() -> readTextPalette("a.gpl", "GIMP Palette\n\n1 2 3\n1 2 300"))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("a.gpl", "line 4");
        assertThatThrownBy(() -> readTextPalette("a.hex", "0a141e\n#ff80z0")).hasMessageContaining("line 2");
        assertThatThrownBy(() -> readTextPalette("a.pal", "JASC-PAL\n0100\n3\n1 2 3"))
                .hasMessageContaining("line 3 declares 3 colors");
        assertThatThrownBy(() -> readTextPalette("b.hex", "")).hasMessageContaining("no colors");
    }

    @Test
    void rejectsOrQuantizesOversizedPaletteWithWarning() {
        String oversized = IntStream.range(0, 300)
                .mapToObj(index -> Argb.toHex(Argb.BLACK | index * 50_021))
                .collect(Collectors.joining("\n"));
        assertThatThrownBy(() -> readTextPalette("many.hex", oversized)).hasMessageContaining("300 colors");
        List<String> warnings = new ArrayList<>();
        assertThat(PaletteFiles.resolveQuantized(directory.resolve("many.hex").toString(), 16, warnings::add)
                        .palette()
                        .size())
                .isEqualTo(16);
        assertThat(warnings).containsExactly("300 colors were reduced to 16");
    }

    @Test
    void detectsBinaryPaletteFormats() throws IOException {
        assertThat(readPalette(
                        "riff.pal",
                        parseHex("52494646 18000000 50414c20 64617461 0c000000 0003 0200 0a141e00 ff800000 ffff")))
                .hasToString(TWO_COLORS);
        byte[] table = Arrays.copyOf(parseHex("0a141e ff8000"), 1536);
        assertThat(readPalette("nes.pal", table))
                .isEqualTo(Palette.parse(TWO_COLORS).resize(64));
        assertThat(readPalette("raw.pal", Arrays.copyOf(table, 768)))
                .isEqualTo(Palette.parse(TWO_COLORS).resize(256));
        assertThat(readPalette(
                        "a.act",
                        ByteBuffer.wrap(Arrays.copyOf(table, 772))
                                .putInt(768, 0x00020001)
                                .array()))
                .hasToString("0a141e ff800000");
        assertThat(readPalette("ppu.pal", parseHex("0f300f0f".repeat(4))).toString())
                .startsWith("000000 ffffff 000000");
        assertThat(readTextPalette("sized.pal", "0a141e\r\n".repeat(24)))
                .as("text as long as an NES table")
                .startsWith("0a141e 0a141e");
    }

    @Test
    void readsAdobeSwatchColorModelsAndGroups() throws IOException {
        byte[] file = parseHex("41534546 00010000 00000005 c001 00000004 0001 0000"
                + "0001 00000016 0001 0000 52474220 3f800000 3f000000 00000000 0002"
                + "0001 0000001a 0001 0000 434d594b 3f800000 00000000 00000000 00000000 0002"
                + "0001 0000000e 0001 0000 47726179 3e4ccccd 0002"
                + "0001 00000016 0001 0000 4c414220 3f000000 00000000 00000000 0002");
        assertThat(readPalette("a.ase", file)).hasToString("ff8000 00ffff 333333 777777");
        for (int length = 4; length < file.length; length++) {
            byte[] truncated = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> readPalette("cut.ase", truncated)).isInstanceOf(FileException.class);
        }
    }

    @Test
    void readsSwatchStripAtAnyScale() throws IOException {
        int[] colors = {0xffff8000, 0xff0a141e, 0xff0a141e, 0xffffffff};
        for (int scale : new int[] {1, 8, 32}) {
            BufferedImage strip = new BufferedImage(4 * scale, scale, BufferedImage.TYPE_INT_RGB);
            for (int index = 0; index < 4 * scale * scale; index++) {
                strip.setRGB(index / scale, index % scale, colors[index / scale / scale]);
            }
            ImageIO.write(strip, "png", directory.resolve("strip.png").toFile());
            assertThat(PaletteFiles.resolve(directory.resolve("strip.png").toString())
                            .palette())
                    .isEqualTo(Palette.of(colors));
        }
    }

    @Test
    void roundTripsOrWarnsInEveryFormat() {
        for (PaletteFormat format : PaletteFormat.values()) {
            Path file = directory.resolve("out." + format.getExtension());
            for (Palette palette : List.of(BuiltInPalettes.get("nes"), Palette.parse("00000000 0a141e80 ffffff"))) {
                List<String> warnings = PaletteFiles.write(new NamedPalette("Line\nbreak", "", palette), file);
                assertThat(Arrays.equals(
                                PaletteFiles.resolve(file.toString()).palette().toArray(), palette.toArray()))
                        .as("%s of %s", format, palette)
                        .isEqualTo(warnings.isEmpty());
            }
        }
    }

    @Test
    void swatchExportNeverOverwritesSprite() {
        Path sprite = directory.resolve("hero.ase");
        AsepriteWriter.save(SpriteFixtures.createAnimation(parseImage("1")), sprite);
        assertThatThrownBy(() -> PaletteFiles.write(PaletteFiles.resolve("nes"), sprite))
                .hasMessageContaining("existing file is a sprite");
        assertThat(PaletteFiles.resolve(sprite.toString()).palette()).isEqualTo(AsciiImages.PALETTE);
    }

    @Test
    void everyBuiltInPaletteIsListedWithAuthor() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("palettes"))) {
            assertThat(files.map(FileNames::getBaseName)).containsExactlyInAnyOrderElementsOf(BuiltInPalettes.NAMES);
        }
        assertThat(BuiltInPalettes.getAll())
                .allSatisfy(namedPalette -> assertThat(List.of(namedPalette.name(), namedPalette.author()))
                        .doesNotContain(""));
        assertThatThrownBy(() -> PaletteFiles.resolve("sega")).hasMessageContaining("endesga-32");
    }

    @Test
    void readsShortHexColors() throws IOException {
        for (String content : List.of(
                "#ff0000\n#fff\n#00ff00\n",
                "#ff0000, #fff, #00ff00",
                "#F00 #FFF #0F0",
                "f00\nfff\n0f0",
                "f00,fff,0f0",
                "#add more later\n#f00 red\n#fff white\n00ff00 bed",
                "#f00f\n#ffff\n#0f0f")) {
            assertThat(readTextPalette("a.hex", content)).as(content).isEqualTo("ff0000 ffffff 00ff00");
        }
        assertThatThrownBy(() -> readTextPalette("a.hex", "#ff0000, #ff, #00ff00"))
                .hasMessageContainingAll("line 1", "#ff");
        assertThatThrownBy(() -> readTextPalette("a.hex", "255, 128, 100")).hasMessageContaining("line 1");
    }

    @Test
    void rejectsTextThatIsNotUtf8() {
        for (int padding = 0; padding < 3; padding++) {
            String content = "\ufeffJASC-PAL\r\n0100\r\n1\r\n255 0 0" + " ".repeat(padding);
            for (var charset : List.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
                assertThatThrownBy(() -> readPalette("a.pal", content.getBytes(charset)))
                        .hasMessageContaining("UTF-8");
            }
        }
        assertThatThrownBy(
                        () -> readPalette("a.gpl", "GIMP Palette\n1 2 3 Forêt".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("UTF-8");
    }

    @Test
    void writesAlphaOnlyInLinesThatGimpSkips() throws IOException {
        Palette palette = Palette.parse("00000000 0a141e 0a141e80");
        Path file = directory.resolve("glass.gpl");
        PaletteFiles.write(new NamedPalette("Glass", "", palette), file);
        assertThat(Files.readAllLines(file).stream().filter(line -> !line.startsWith("#")))
                .containsExactly(
                        "GIMP Palette",
                        "Name: Glass",
                        "  0   0   0\tUntitled",
                        " 10  20  30\tUntitled",
                        " 10  20  30\tUntitled");
        assertThat(PaletteFiles.resolve(file.toString()).palette()).isEqualTo(palette);
    }
}

package inkstack.io;

import static inkstack.testing.AsciiImages.parseImage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ProfileFiles;
import inkstack.io.aseprite.AllFieldsSpriteFixture;
import inkstack.io.aseprite.AsepriteFileBuilder;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.awt.PluginFixtures;
import inkstack.io.awt.PluginFormat;
import inkstack.io.console.Pico8Cartridge;
import inkstack.io.console.Pico8Decoder;
import inkstack.io.console.TileDecoder;
import inkstack.io.container.ZipFixtures;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.FileException;
import inkstack.io.core.SpriteDecoder;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.QoiWriter;
import inkstack.io.encode.TgaWriter;
import inkstack.io.image.GifDecoder;
import inkstack.io.image.ImageIoFixtures;
import inkstack.io.image.ImageIoFixtures.GifFrame;
import inkstack.io.image.PngDecoder;
import inkstack.io.image.PngFileBuilder;
import inkstack.io.image.QoiDecoder;
import inkstack.io.layered.ArchiveDecoder;
import inkstack.io.layered.LayeredFixtures;
import inkstack.io.layered.LegacyPixeloramaDecoder;
import inkstack.io.layered.PiskelDecoder;
import inkstack.io.palette.PaletteFiles;
import inkstack.io.palette.PaletteFormat;
import inkstack.io.vox.VoxDecoder;
import inkstack.modeling.voxelize.ModelFile;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterValues;
import inkstack.raster.Point;
import inkstack.style.BuiltInProfiles;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.GltfFixtures;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Mutates valid files at random. Each mutant must be rejected with a message, or decode to a valid sprite that can be
 * rendered and saved. {@code -Dinkstack.mutations=100000} increases the iteration count.
 */
class DecoderFuzzTest {
    private static final int ITERATION_COUNT = Integer.getInteger("inkstack.mutations", 300);
    private static final int[] BOUNDARY_BYTES = {0, 1, 0x7f, 0x80, 0xff};

    @Test
    void fuzzesAsepriteReader() {
        assertHandlesMutations(
                new AsepriteReader(), AllFieldsSpriteFixture.encodeAseprite(AllFieldsSpriteFixture.createSprite()));
        assertHandlesMutations(
                new AsepriteReader(), AsepriteFileBuilder.withForeignData().toBytes());
        assertHandlesMutations(
                new AsepriteReader(),
                new AsepriteFileBuilder(2, 1, 32)
                        .addChunk(0x0004, "wbbx", 1, 0, 1, AsepriteFileBuilder.parseHex("123456"))
                        .addLayer()
                        .addLayer("Photo", 67, 0, 0)
                        .addCel(0, 0, 0, 1, 1, AsepriteFileBuilder.parseHex("102030ff"))
                        .addChunk(
                                0x2005,
                                "wwwbwzwwx",
                                1,
                                0,
                                0,
                                255,
                                0,
                                7,
                                2,
                                1,
                                AsepriteFileBuilder.parseHex("ff000080 00ff00ff"))
                        .toBytes());
    }

    @Test
    void fuzzesPngDecoder() {
        assertHandlesMutations(
                new PngDecoder(), PngFileBuilder.createAnimation().toBytes());
        assertHandlesMutations(
                new PngDecoder(),
                new PngFileBuilder(2, 2, 16, 0)
                        .addChunk("tRNS", "1234")
                        .addImageData("04 1234 1235 03 0000 ffff")
                        .toBytes());
    }

    @Test
    void fuzzesGifDecoder() throws IOException {
        Palette fourColors = AsciiImages.PALETTE.resize(4);
        assertHandlesMutations(
                new GifDecoder(),
                ImageIoFixtures.encodeGif(
                        new GifFrame(
                                AsciiImages.createNoise(new Random(1), 9, 9, 4, 2),
                                fourColors,
                                0,
                                "restoreToBackgroundColor",
                                5),
                        new GifFrame(parseImage("1111", "1.23"), fourColors, 2, "restoreToPrevious", 5)));
    }

    @Test
    void fuzzesVoxAndTileDecoders() {
        byte[] vox = InMemoryOutput.encodeVox(
                SpriteFixtures.createLayered(parseImage("12.", ".34"), parseImage("5..", "..6")));
        assertHandlesMutations(new VoxDecoder(), vox);
        assertHandlesMutations(TileDecoder.CHR, Arrays.copyOf(vox, 64));
    }

    @Test
    void fuzzesMapAtlasAndCartridgeReaders(@TempDir Path directory) throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        cli.saveSprite(
                "hero.aseprite",
                CliExportFixture.createNoiseSprite(new Random(1), 4, 4, 4).withPivot(new Point(1, 2)));
        cli.runExpectingSuccess("sheet @hero.aseprite -o @hero.png --format libgdx --trim --rotate");
        cli.runExpectingSuccess("sheet @hero.aseprite -o @tiles.png --format tiled --spacing 1");
        Files.writeString(directory.resolve("map.tmx"), """
                <map orientation="isometric" width="2" height="2" tilewidth="4" tileheight="2">
                <tileset firstgid="1" source="tiles.tsx"/><group offsetx="3" opacity="0.5">
                <layer width="2" height="2"><data encoding="csv">1,2,0,2147483651</data></layer></group>
                <layer width="1" height="1"><data encoding="base64" compression="zlib">eJxjZGBgAAAACAAC</data></layer>
                <imagelayer offsety="7"><image source="hero.png" trans="ff00ff"/></imagelayer></map>
                """);
        Files.writeString(directory.resolve("map.tmj"), """
                {"type":"map","orientation":"hexagonal","hexsidelength":2,"infinite":true,"tilewidth":4,"tileheight":4,
                "tilesets":[{"firstgid":1,"image":"tiles.png","tilewidth":4,"tileheight":4,"margin":0,"spacing":1,
                "tileoffset":{"x":1,"y":2},"tiles":[{"id":0,"animation":[{"tileid":1,"duration":50}]}],
                "wangsets":[{"type":"edge","wangtiles":[{"tileid":1,"wangid":[1,0,1,0,0,0,1,0]}]}]}],
                "layers":[{"type":"tilelayer","chunks":[{"x":-1,"y":3,"width":2,"height":1,"data":[1,3]}]}]}
                """);
        for (String name : List.of("map.tmx", "map.tmj", "tiles.tsx", "hero.atlas")) {
            List<Sprite> sprites = new ArrayList<>(
                    List.of(SpriteFiles.open(directory.resolve(name)).sprite()));
            assertHandlesMutations(
                    directory.resolve(name),
                    file -> sprites.add(SpriteFiles.open(file).sprite()));
            assertThat(sprites)
                    .as("mutants of " + name + " that opened")
                    .hasSizeGreaterThan(1)
                    .allSatisfy(SpriteFixtures::assertValid);
        }
        assertHandlesMutations(
                new Pico8Decoder(),
                (Pico8Cartridge.EMPTY_CARTRIDGE + "__gfx__\n0123456789abcdef\n77\n__map__\n01\n")
                        .getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void fuzzesPluginFormatsAndQoi() {
        EncodableImage image =
                EncodableImage.of(AsciiImages.createNoise(new Random(1), 6, 6, 4, 2), AsciiImages.PALETTE);
        assertHandlesMutations(new QoiDecoder(), InMemoryOutput.capture(out -> QoiWriter.write(image, out)));
        assertHandlesMutations(PluginFormat.TGA, InMemoryOutput.capture(out -> TgaWriter.write(image, out)));
        assertHandlesMutations(PluginFormat.TGA, PluginFixtures.createMappedTga());
        assertHandlesMutations(PluginFormat.PCX, PluginFixtures.createPlanarPcx());
        assertHandlesMutations(PluginFormat.IFF, PluginFixtures.createIff());
        assertHandlesMutations(PluginFormat.IFF, PluginFixtures.createIffAnimation());
        assertHandlesMutations(PluginFormat.WEBP, PluginFixtures.createWebpAnimation());
        assertHandlesMutations(PluginFormat.PSD, PluginFixtures.createPsdAnimation());
        assertHandlesMutations(PluginFormat.PSD, PluginFixtures.createPsd("lfx2"));
    }

    @Test
    void fuzzesPiskelAndLegacyPixeloramaDecoders() {
        assertHandlesMutations(new PiskelDecoder(), LayeredFixtures.createPiskel());
        byte[] jsonLine = LayeredFixtures.createJsonLinePixelorama();
        for (byte[] file :
                List.of(jsonLine, LayeredFixtures.compressBlocks(jsonLine), LayeredFixtures.createRecordPixelorama())) {
            assertHandlesMutations(new LegacyPixeloramaDecoder(), file);
        }
    }

    @Test
    void fuzzesArchiveFormats() {
        assertHandlesMutations(new ArchiveDecoder(), ZipFixtures.createArchive(LayeredFixtures.createOpenRaster()));
        assertHandlesEntryMutations(LayeredFixtures.createOpenRaster(), "stack.xml");
        assertHandlesEntryMutations(LayeredFixtures.createPixelorama(), "data.json");
        assertHandlesEntryMutations(LayeredFixtures.createPyxel(""), "docData.json");
        assertHandlesEntryMutations(
                LayeredFixtures.createPyxel("'0':{'baseTile':1,'length':1,'frameDuration':20}"), "docData.json");
    }

    /** Mutates one entry before it is archived, since its checksum would otherwise reject every mutant. */
    private static void assertHandlesEntryMutations(Map<String, byte[]> entries, String name) {
        assertHandlesMutations(
                new SpriteDecoder() {
                    @Override
                    public boolean canDecode(byte[] content, String fileName) {
                        return true;
                    }

                    @Override
                    public DecodeResult decode(byte[] mutant) {
                        Map<String, byte[]> mutatedEntries = new HashMap<>(entries);
                        // The JDK prints a line for each XML document that is not valid UTF-8.
                        mutatedEntries.put(name, new String(mutant, UTF_8).getBytes(UTF_8));
                        return new ArchiveDecoder().decode(ZipFixtures.createArchive(mutatedEntries));
                    }
                },
                entries.get(name));
    }

    @Test
    void fuzzesPaletteAndProfileReaders(@TempDir Path directory) throws IOException {
        for (PaletteFormat format : PaletteFormat.values()) {
            Path file = directory.resolve(format.name() + "." + format.getExtension());
            PaletteFiles.write(new NamedPalette("Dusk", "Inkstack", AsciiImages.PALETTE), file);
            assertHandlesMutations(file, PaletteFiles::readColors);
        }
        Path profile = directory.resolve("profile.json");
        ProfileFiles.write(BuiltInProfiles.get("nes-background"), profile);
        assertHandlesMutations(profile, ProfileFiles::read);
    }

    @Test
    void fuzzesModelReaders(@TempDir Path directory) throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        cli.saveSprite("stack.aseprite", SpriteFixtures.createLayered(parseImage("11"), parseImage("2.")));
        ParameterValues options = ParameterValues.of(ParameterSchema.of(ModelFile.OPTIONS.toArray(Parameter<?>[]::new)))
                .with(ModelFile.SIZE, 4);
        for (String name : List.of("model.glb", "model.obj", "features.gltf")) {
            if (name.endsWith(".gltf")) {
                Files.writeString(directory.resolve(name), GltfFixtures.ALL_FEATURES);
            } else {
                cli.runExpectingSuccess("export @stack.aseprite -o @" + name);
            }
            List<Sprite> stacks = new ArrayList<>();
            assertHandlesMutations(
                    directory.resolve(name),
                    file -> stacks.add(FileException.callWithFileContext(
                            file, () -> ModelFile.read(file).toStack(options, QuantizationOptions.DEFAULT))));
            assertThat(stacks)
                    .as("mutants of " + name + " that opened")
                    .isNotEmpty()
                    .allSatisfy(SpriteFixtures::assertValid);
        }
    }

    private static void assertHandlesMutations(Path file, Consumer<Path> reader) throws IOException {
        byte[] original = Files.readAllBytes(file);
        Random random = new Random(original.length);
        for (int iteration = 0; iteration < ITERATION_COUNT / 3; iteration++) {
            byte[] mutant = mutate(original, random);
            try {
                reader.accept(Files.write(file, mutant));
            } catch (InvalidRequestException rejection) {
                assertThat(rejection)
                        .hasMessageContaining(file.getFileName().toString())
                        .hasMessageNotContaining("Exception");
            } catch (RuntimeException unexpected) {
                throw new AssertionError(HexFormat.of().formatHex(mutant), unexpected);
            }
        }
    }

    private static void assertHandlesMutations(SpriteDecoder decoder, byte[] original) {
        Random random = new Random(original.length);
        int decodedCount = 0;
        for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
            byte[] file = mutate(original, random);
            if (decoder instanceof PngDecoder) {
                PngFileBuilder.recomputeChecksums(file);
            }
            Sprite sprite;
            try {
                sprite = decoder.decode(file).toSprite();
            } catch (InvalidRequestException rejection) {
                continue;
            } catch (RuntimeException unexpected) {
                throw new AssertionError(HexFormat.of().formatHex(file), unexpected);
            }
            decodedCount++;
            if ((long) sprite.width() * sprite.height() < 10_000) {
                SpriteFixtures.assertValid(sprite);
                assertThat(Composition.of(sprite, 0).renderArgb().getWidth()).isEqualTo(sprite.width());
                Sprite reloaded = new AsepriteReader()
                        .decode(AllFieldsSpriteFixture.encodeAseprite(sprite))
                        .toSprite();
                assertThat(SpriteFixtures.flattenFrame(reloaded, 0))
                        .as(() -> HexFormat.of().formatHex(file))
                        .isEqualTo(SpriteFixtures.flattenFrame(sprite, 0));
            }
        }
        assertThat(decodedCount).as("mutants that opened").isBetween(1, ITERATION_COUNT - 1);
    }

    private static byte[] mutate(byte[] original, Random random) {
        byte[] file = original.clone();
        for (int remaining = 1 + random.nextInt(3); remaining > 0; remaining--) {
            int offset = random.nextInt(file.length);
            switch (random.nextInt(8)) {
                case 0 ->
                    Arrays.fill(file, offset, Math.min(file.length, offset + 4), (byte)
                            BOUNDARY_BYTES[random.nextInt(BOUNDARY_BYTES.length)]);
                case 1 -> {
                    int sourceOffset = random.nextInt(file.length);
                    System.arraycopy(
                            file,
                            sourceOffset,
                            file,
                            offset,
                            Math.min(random.nextInt(24), file.length - Math.max(sourceOffset, offset)));
                }
                case 2 -> file = Arrays.copyOf(file, Math.max(offset, file.length - 8));
                case 3, 4 -> file[offset] = (byte) BOUNDARY_BYTES[random.nextInt(BOUNDARY_BYTES.length)];
                default -> file[offset] ^= (byte) (1 << random.nextInt(8));
            }
        }
        return file;
    }
}

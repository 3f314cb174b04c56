package inkstack.export;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.ColorCycle;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.PixelRatio;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.document.edit.SpriteTransforms;
import inkstack.export.registry.ExporterRegistry;
import inkstack.export.sheet.SheetFormat;
import inkstack.export.sheet.SheetOptions;
import inkstack.io.aseprite.FrameNames;
import inkstack.io.awt.PluginFixtures;
import inkstack.io.awt.PluginFormat;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The table of what each export lists as lost. */
class ExportLossesTest {
    /** Exporter id and file name, optional sheet format, then the features that are listed. */
    private static final String TABLE = """
            png {frame}.png |
            gif a.gif |
            apng a.apng |
            tga {frame}.tga | non-square pixel ratios
            qoi {frame}.qoi | non-square pixel ratios
            ora {frame}.ora | pivots, regions, user data texts, non-square pixel ratios, color cycles, cel z-indices
            aseprite a.aseprite |
            sheet a.png none |
            sheet a.png json-array |
            sheet a.png json-hash |
            sheet a.png phaser | frame names
            sheet a.png pixi | user data texts
            sheet a.png godot | user data texts, frame names
            sheet a.png libgdx | user data texts, frame names
            sheet a.png tiled | play counts, pivots, regions, user data texts, frame names
            sheet a.png gamemaker | per-frame durations, tags, play counts, pivots, regions, user data texts, frame names
            sheet {tag}.png gamemaker | splitting by tag left out 1 untagged frame of “in”, per-frame durations, play counts, pivots, regions, user data texts, frame names
            tiled a.tsx |
            tiled {frame}.tmx | pivots, regions, user data texts, cel z-indices
            slices a.png | color cycles
            turntable a.png none | non-square pixel ratios
            turntable a.png json-array | regions, user data texts, frame names, non-square pixel ratios
            turntable-gif a.gif | non-square pixel ratios
            view a.png | non-square pixel ratios
            vox a.vox | frame durations, tags, play counts, pivots, regions, user data texts, frame names, non-square pixel ratios, color cycles
            glb a-{frame}.glb | regions, user data texts, frame names, non-square pixel ratios, color cycles
            obj a-{frame}.obj | regions, user data texts, frame names, non-square pixel ratios, color cycles
            nes a.chr | non-square pixel ratios, color cycles
            gameboy a.2bpp | non-square pixel ratios, color cycles
            snes a.4bpp | non-square pixel ratios, color cycles
            genesis a.gen | non-square pixel ratios, color cycles
            pico-8 a.p8 | non-square pixel ratios, color cycles
            """;

    /** One tile in three of PICO-8's colors, which every console accepts. */
    private static final Sprite PLAIN = SpriteTransforms.scale(
            Sprite.ofFrames(
                    List.of(parseImage("12", "31"), parseImage("21", "13"), parseImage("11", "22")),
                    Palette.parse("000000 1d2b53 7e2553 008751")),
            8,
            8);

    private static Sprite createSpriteWithEveryFeature() {
        return new PixelRatio(2, 1)
                .applyTo(PLAIN.withFrames(
                                List.of(new AnimationFrame(40), new AnimationFrame(80), new AnimationFrame(80)))
                        .withTags(List.of(new Tag("hit", 0, 1).withPlayback(Tag.Direction.REVERSE, 1)))
                        .withPivot(new Point(1, 2))
                        .withRegions(List.of(new Region("box", new Rect(0, 0, 1, 1))))
                        .withUserData(UserData.NONE.withText("boss"))
                        .withColorScheme(
                                ColorScheme.NONE.withCycles(List.of(new ColorCycle("waves", List.of(1, 2), 40, false))))
                        .mapLayers(layer -> layer.withCel(
                                0, FrameNames.withName(layer.getCel(0).withZIndex(1), "name"))));
    }

    private static List<String> listLostFeatures(String[] arguments, Sprite sprite) {
        Sprite source = sprite;
        if (arguments[0].equals("tiled")) {
            source = sprite.withTilesets(List.of(
                            new Tileset(0, "tiles", List.of(new Tileset.Tile(parseImage("..", ".."))), UserData.NONE)))
                    .withLayers(List.of(sprite.layers().getFirst(), Layer.createTilemapLayer(9, "Map", 0)));
        }
        ParameterTexts options = arguments.length > 2
                ? ParameterTexts.NONE.with(SheetOptions.FORMAT, SheetOptions.FORMAT.parse(arguments[2]))
                : ParameterTexts.NONE;
        return listLosses(arguments[0], arguments[1], options, source);
    }

    private static List<String> listLosses(
            String exporterId, String pathTemplate, ParameterTexts options, Sprite source) {
        List<String> losses = new ArrayList<>();
        new ExportRequest(
                        ExporterRegistry.getById(exporterId),
                        new OutputPathTemplate(pathTemplate),
                        Path.of(""),
                        options)
                .planOutputs(List.of(ExportPart.of("in", source)), losses::add);
        return losses.stream()
                .map(loss -> loss.replaceFirst(" cannot be stored .*", ""))
                .toList();
    }

    @Test
    void listsExactlyTheFeaturesThatEachFormatDrops() {
        for (String row : TABLE.lines().toList()) {
            String[] columns = row.split(" \\| ?", -1);
            String[] arguments = columns[0].split(" ");
            assertThat(String.join(", ", listLostFeatures(arguments, createSpriteWithEveryFeature())))
                    .as(columns[0])
                    .isEqualTo(columns[1]);
            assertThat(listLostFeatures(arguments, PLAIN)).as(columns[0]).isEmpty();
        }
    }

    @Test
    void splittingByTagListsUntaggedFrames() {
        Sprite partlyTagged = PLAIN.withTags(List.of(new Tag("hit", 0, 0), new Tag("idle", 0, 1)));
        String loss = "splitting by tag left out 1 untagged frame of “in”";
        assertThat(listLostFeatures(new String[] {"apng", "{tag}.apng"}, partlyTagged))
                .containsExactly(loss);
        assertThat(listLosses("sheet", "a.png", ParameterTexts.NONE.with(SheetOptions.SPLIT_TAGS, true), partlyTagged))
                .containsExactly(loss);
        assertThat(listLostFeatures(
                        new String[] {"apng", "{tag}.apng"},
                        PLAIN.withTags(List.of(new Tag("hit", 0, 0), new Tag("idle", 1, 2)))))
                .isEmpty();
    }

    @Test
    void paletteFormatsListOrRejectTrueColors() {
        Sprite sprite = PLAIN.mapImages(image -> image.toBuilder()
                .setTrueColor(0, 0, image.get(0, 0), 0xff1d2b54)
                .build());
        for (String row :
                TABLE.lines().filter(line -> !line.startsWith("view ")).toList()) {
            String[] arguments = row.substring(0, row.indexOf(" |")).split(" ");
            if (arguments[0].matches("nes|gameboy|snes|genesis|pico-8")) {
                assertThatThrownBy(() -> listLostFeatures(arguments, sprite))
                        .as(row)
                        .hasMessageContaining("true color is outside the palette");
                continue;
            }
            assertThat(listLostFeatures(arguments, sprite))
                    .as(row)
                    .isEqualTo(
                            arguments[0].matches("turntable.*|vox")
                                    ? List.of(
                                            "this format is limited to a palette, so true colors became the nearest entries")
                                    : List.of());
        }
    }

    @Test
    void bakesCyclesOfIffImageIntoFilesOnlyOnRequest() {
        List<ExportPart> parts = List.of(ExportPart.of(
                Path.of("in.iff"),
                PluginFormat.IFF.decode(PluginFixtures.createIff()).toSprite()));
        OutputPathTemplate template = new OutputPathTemplate("{frame}.png");
        List<String> losses = new ArrayList<>();
        assertThat(new ExportRequest(new PngExporter(), template, Path.of(""), ParameterTexts.NONE)
                        .planOutputs(parts, losses::add))
                .hasSize(1);
        assertThat(new ExportRequest(
                                new PngExporter(),
                                template,
                                Path.of(""),
                                ParameterTexts.NONE.with(CycleBaker.OPTION, true))
                        .planOutputs(parts, losses::add))
                .hasSize(3);
        assertThat(losses).singleElement().asString().contains("cycles=true");
    }

    @Test
    void coversEveryExporterAndSheetFormat() {
        for (Exporter exporter : ExporterRegistry.getAll()) {
            assertThat(TABLE.lines()).anyMatch(row -> row.startsWith(exporter.getId() + " "));
        }
        for (SheetFormat format : SheetFormat.values()) {
            assertThat(TABLE).contains("sheet a.png " + SheetOptions.FORMAT.format(format) + " |");
        }
    }
}

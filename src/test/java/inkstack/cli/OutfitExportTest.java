package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.CelTrack;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.Outfit;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.palette.VariantEdits;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.testing.CliExportFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests outfits, combined and derived variants, and lookup textures of several sprites, from the command line. */
class OutfitExportTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final int GREEN = 0xff00ff00;
    private static final int SKIN = 0xffc08060;
    private static final int PALE = 0xfffffff0;
    private static final int STEEL = 0xff808080;
    private static final int FELT = 0xff402000;

    private CliExportFixture cli;
    private Sprite hero;

    @BeforeEach
    void createHero(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
        hero = Sprite.createBlank(3, 1, Palette.of(0, RED, SKIN, STEEL, FELT), 0)
                .withLayers(List.of(
                        createLayer(0, "body", "12."),
                        Layer.createGroup(
                                        1, "hats", List.of(createLayer(2, "hat", "..3"), createLayer(3, "hat", "..4")))
                                .withFlag(Layer.Flag.HIDDEN, true)))
                .withColorScheme(ColorScheme.NONE.withVariants(List.of(
                        PaletteVariant.ofName("Blue").withColor(1, BLUE),
                        PaletteVariant.ofName("Green").withColor(1, GREEN),
                        PaletteVariant.ofName("Pale").withColor(2, PALE))));
        hero = Outfits.putOutfit(hero, "", new Outfit("Knight", List.of("Blue", "Pale")), List.of(0, 2));
        hero = Outfits.putOutfit(hero, "", new Outfit("Farmer", List.of()), List.of(0, 3));
        cli.saveSprite("hero.aseprite", hero);
    }

    private static Layer createLayer(int id, String name, String row) {
        return Layer.createImageLayer(id, name).withCels(CelTrack.ofImages(List.of(parseImage(row))));
    }

    private int[] readPixels(String name) throws IOException {
        return CliExportFixture.getArgbPixels(cli.readImage(name));
    }

    private int[] exportPixels(String arguments) throws IOException {
        cli.runExpectingSuccess(arguments + " --overwrite -o @out.png");
        return readPixels("out.png");
    }

    @Test
    void variantsApplyInOrderToTheirOwnEntries() throws IOException {
        assertThat(exportPixels("export @hero.aseprite --variant Blue --variant Pale --variant Green"))
                .containsExactly(GREEN, PALE, 0);
        assertThat(cli.runExpectingError("export @hero.aseprite --variant Blue --variant Gold -o @x.png"))
                .contains("no variant “Gold”");
    }

    @Test
    void plusSignInVariantNameIsNotASeparator() throws IOException {
        cli.saveSprite("plus.aseprite", VariantEdits.renameVariant(hero, "Green", "Blue+Pale"));
        assertThat(exportPixels("export @plus.aseprite --variant Blue+Pale")).containsExactly(GREEN, SKIN, 0);
        assertThat(exportPixels("export @plus.aseprite --variant Blue --variant Pale"))
                .containsExactly(BLUE, PALE, 0);
        assertThat(exportPixels("export @plus.aseprite --variant Blue+Pale --variant Pale"))
                .containsExactly(GREEN, PALE, 0);
    }

    @Test
    void outfitAppliesBeforeVariant() throws IOException {
        assertThat(exportPixels("export @hero.aseprite --outfit Knight")).containsExactly(BLUE, PALE, STEEL);
        assertThat(exportPixels("export @hero.aseprite --outfit Knight --variant Green"))
                .containsExactly(GREEN, PALE, STEEL);
        cli.runExpectingSuccess("export @hero.aseprite --variant Green -o @{outfit}.png");
        assertThat(readPixels("Knight.png")).containsExactly(GREEN, PALE, STEEL);
        assertThat(readPixels("Farmer.png")).containsExactly(GREEN, SKIN, FELT);
        cli.runExpectingSuccess("sheet @hero.aseprite -o @{outfit}-{variant}.png");
        assertThat(readPixels("Knight-base.png")).containsExactly(BLUE, PALE, STEEL);
        assertThat(readPixels("Farmer-Pale.png")).containsExactly(RED, PALE, FELT);
        assertThat(cli.runExpectingError("export @hero.aseprite --outfit King -o @x.png"))
                .contains("Knight, Farmer");
    }

    @Test
    void outfitFollowsRenamedAndMovedLayersAndVariants() throws IOException {
        Sprite edited =
                hero.withLayers(List.of(hero.getLayer(3), hero.getLayer(2).withName("helmet"), hero.getLayer(0)));
        cli.saveSprite(
                "edited.aseprite",
                VariantEdits.removeVariant(VariantEdits.renameVariant(edited, "Blue", "Navy"), "Pale"));
        assertThat(exportPixels("export @edited.aseprite --outfit Knight")).containsExactly(BLUE, SKIN, STEEL);
        assertThatThrownBy(() -> Outfits.putOutfit(hero, "Farmer", new Outfit("knight", List.of()), List.of(0)))
                .hasMessageContaining("already");
    }

    @Test
    void sceneNodeShowsOutfit() throws IOException {
        writeScene(", 'outfit': 'Knight', 'variant': 'Green'");
        assertThat(exportPixels("render @town.scene.json --bare")).containsOnly(0, GREEN, PALE, STEEL);
        writeScene("");
        assertThat(exportPixels("render @town.scene.json --bare --outfit Farmer --variant Blue --variant Pale"))
                .containsOnly(0, BLUE, PALE, FELT);
        writeScene(", 'outfit': 'King'");
        assertThat(cli.runExpectingError("render @town.scene.json -o @x.png")).contains("no outfit \"King\"");
    }

    @Test
    void gameChangesOutfitOfNode() throws IOException {
        writeScene("");
        SceneWorld world = new SceneWorld(
                SceneFile.read(cli.resolvePath("town.scene.json")),
                new AssetLibrary(AssetLoader.ofDirectory(cli.resolvePath(""))));
        NodeInstance node = world.getNode("hero");
        node.setVariant("Green");
        node.setOutfit("Knight");
        assertThat(ArgbImage.of(
                                node.getMaterial().getImage().getIndices(),
                                node.getMaterial().getPalette().getPalette())
                        .getPixels())
                .containsExactly(GREEN, PALE, STEEL);
        assertThatThrownBy(() -> node.setOutfit("King")).hasMessageContaining("no outfit");
    }

    private void writeScene(String fields) throws IOException {
        String text = "{'version': 1, 'screen': {'width': 64, 'height': 32}, 'camera': {'projection': 'orthographic'},"
                + " 'nodes': [{'name': 'hero', 'type': 'billboard', 'source': 'hero.aseprite'" + fields + "}]}";
        Files.writeString(cli.resolvePath("town.scene.json"), text.replace('\'', '"'));
    }

    @Test
    void derivesVariantFromRecolor() throws IOException {
        cli.saveSprite("hero-moss.aseprite", Sprite.of(parseImage("21."), Palette.of(0, SKIN, GREEN)));
        assertThat(exportPixels(
                        "export @hero.aseprite --variant-from @hero-moss.aseprite --outfit Knight --variant moss"))
                .containsExactly(GREEN, PALE, STEEL);
        cli.saveSprite("other.aseprite", Sprite.of(parseImage(".12"), Palette.of(0, SKIN, GREEN)));
        assertThat(cli.runExpectingError("export @hero.aseprite --variant-from @other.aseprite -o @x.png"))
                .contains("other.aseprite", "not a recolor");
    }

    @Test
    void derivesVariantBeforeReducingColors() throws IOException {
        cli.saveSprite("moss.aseprite", Sprite.of(parseImage("21."), Palette.of(0, BLUE, GREEN)));
        String command = "export @hero.aseprite --variant-from @moss.aseprite --colors 1 --variant moss";
        assertThat(exportPixels(command)).isEqualTo(exportPixels(command + " --adjust hue=0"));
    }

    @Test
    void lookupTextureMergesVariantsOfSameName() throws IOException {
        // Equal to the hero in its base colors, but not in Blue.
        cli.saveSprite(
                "twin.aseprite",
                Sprite.of(parseImage("21."), Palette.of(0, SKIN, RED))
                        .withColorScheme(ColorScheme.NONE.withVariants(List.of(
                                PaletteVariant.ofName("Gold").withColor(2, FELT),
                                PaletteVariant.ofName("blue").withColor(2, STEEL)))));
        cli.saveSprite(
                "wall.aseprite",
                Sprite.of(IndexedImage.of(3, 1, IndexedImage.OPAQUE, new byte[] {0, 1, 0}), Palette.of(RED, STEEL)));
        cli.runExpectingSuccess(
                "sheet @wall.aseprite @hero.aseprite @twin.aseprite --merge --swaps index-lookup --format json-hash -o @atlas.png");
        int[] columns = CliExportFixture.getSamples(cli.readImage("atlas.png"));
        int[] lookup = readPixels("atlas-lookup.png");
        assertThat(IntStream.range(0, lookup.length / 256)
                        .mapToObj(row -> IntStream.of(columns)
                                .mapToObj(column -> lookup[256 * row + column])
                                .toList()))
                .containsExactly(
                        List.of(RED, STEEL, RED, RED, SKIN, 0, RED, SKIN, 0),
                        List.of(RED, STEEL, RED, BLUE, SKIN, 0, STEEL, SKIN, 0),
                        List.of(RED, STEEL, RED, GREEN, SKIN, 0, RED, SKIN, 0),
                        List.of(RED, STEEL, RED, RED, PALE, 0, RED, SKIN, 0),
                        List.of(RED, STEEL, RED, RED, SKIN, 0, FELT, SKIN, 0));
        assertThat(cli.readText("atlas.json")).containsSubsequence("base", "Blue", "Green", "Pale", "Gold");
    }
}

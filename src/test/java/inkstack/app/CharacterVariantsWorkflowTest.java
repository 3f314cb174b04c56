package inkstack.app;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.cli.Cli;
import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Outfit;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.editor.EditorDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.FileFingerprint;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.SpriteFixtures;
import inkstack.ui.palette.SwatchLocator;
import java.awt.Component;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JComboBoxFixture;
import org.junit.jupiter.api.Test;

/** Tests the character workflow: naming ramps, shading, creating palette variants and exporting. */
class CharacterVariantsWorkflowTest extends AbstractWorkflowTest {
    /** A skin ramp, then cloth and metal ramps that start with the same near-black color. */
    private static final Palette PALETTE =
            Palette.parse("00000000 c07050 f0c0a0 101018 204090 60a0e0 101018 707880 d0d8e0");

    private static final List<Integer> ATTACK_MILLIS = List.of(80, 80, 40, 40, 200);

    @Test
    void createsAndExportsPaletteVariants() throws IOException {
        Path file = tempDirectory.resolve("knight.aseprite");
        AsepriteWriter.save(createKnight(), file);
        EditorDocument document = openSprite(SpriteFiles.open(file).sprite());
        runOnEventThread(() -> new DocumentSource(file, FileFingerprint.of(file), false).attachTo(document));

        nameRamp("Skin", 1, 2);
        nameRamp("Cloth", 3, 5);
        nameRamp("Metal", 6, 8);
        assertThat(getActiveSprite().colorScheme().ramps())
                .containsExactly(
                        new Ramp("Skin", List.of(1, 2)),
                        new Ramp("Cloth", List.of(3, 4, 5)),
                        new Ramp("Metal", List.of(6, 7, 8)));
        generateRamp();
        shadeAndSetDurations();
        addVariants();
        sortPaletteAndVerifyPixels();
        exportAndRepeatFromTheCommandLine(file);
    }

    @Test
    void outfitRecordsAndRestoresLayersAndCombinedVariants() {
        Sprite knight = createKnight();
        int capeId = knight.getUnusedLayerId();
        EditorDocument document = openSprite(knight.withLayers(
                        List.of(knight.layers().getFirst(), Layer.createImageLayer(capeId, "Cape")))
                .withColorScheme(ColorScheme.NONE.withVariants(List.of(
                        PaletteVariant.ofName("Red").withColor(4, 0xffff0000),
                        PaletteVariant.ofName("Pale").withColor(2, 0xfffffff0)))));
        runOnEventThread(() -> editor.getDisplayOptions().getVariant().set("Red+Pale"));
        runCommand("outfit.new");
        DialogFixture dialog = waitForDialog("New Outfit");
        runOnEventThread(dialog.checkBox("Cape").target()::doClick);
        confirmDialog(dialog, "Add");
        assertThat(Outfits.getOutfits(getActiveSprite())).containsExactly(new Outfit("Outfit", List.of("Red", "Pale")));

        runOnEventThread(() -> editor.getDisplayOptions().getVariant().set(""));
        runCommand("outfit.next");
        assertThat(document.getSprite().getLayer(capeId).isRendered()).isFalse();
        assertThat(editor.getDisplayOptions()
                        .getVariantPalette(getActiveSprite(), 0)
                        .toArray())
                .contains(0xffff0000, 0xfffffff0);

        runCommand("outfit.delete");
        assertThat(Outfits.getOutfits(getActiveSprite())).isEmpty();
        runCommand("edit.undo");
        runCommand("edit.undo");
        assertThat(Outfits.getNames(getActiveSprite())).containsExactly("Outfit");
        assertThat(getActiveSprite().getLayer(capeId).isRendered()).isTrue();
    }

    private static Sprite createKnight() {
        IndexedImage body = IndexedImage.createBlank(32, 32, 0).toBuilder()
                .draw(parseImage("1212", "3456", "7878"), 14, 14)
                .build();
        Sprite sprite =
                Sprite.ofFrames(Collections.nCopies(5, body), PALETTE).withTags(List.of(new Tag("attack", 0, 4)));
        Cel sword = new Cel(0, 20, 12, parseImage("8", "7"));
        return sprite.withLayers(
                List.of(Layer.createImageLayer(1, "Sword").withCels(CelTrack.of(5, _ -> sword)), sprite.getLayer(0)));
    }

    /** Drags between two swatches. A palette of this size is laid out in rows of eight. */
    private void dragSwatch(int fromIndex, int toIndex) {
        Component grid = robot.finder().findByName("Swatches");
        int colorCount = getActiveSprite().palette().size();
        robot.moveMouse(grid, queryOnEventThread(() -> SwatchLocator.getCenter(grid, colorCount, fromIndex)));
        robot.pressMouse(MouseButton.LEFT_BUTTON);
        robot.moveMouse(grid, queryOnEventThread(() -> SwatchLocator.getCenter(grid, colorCount, toIndex)));
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
    }

    private void nameRamp(String name, int first, int last) {
        dragSwatch(last, first);
        runCommand("ramp.name");
        DialogFixture dialog = waitForDialog("Name Ramp");
        dialog.textBox("Name").setText(name);
        confirmDialog(dialog, "OK");
    }

    private void generateRamp() {
        dragSwatch(4, 4);
        selectComboItem(window.comboBox("Ramp"), "New ramp");
        window.button("ramp.add").click();
        assertThat(getActiveSprite()
                        .colorScheme()
                        .ramps()
                        .get(3)
                        .getColors(getActiveSprite().palette()))
                .hasSize(5)
                .contains(PALETTE.get(4));
        dragSwatch(12, 12);
        runCommand("palette.edit-entry");
        window.textBox("Hex color").selectAll().enterText("68a8d0\n");
        waitUntil("the adjusted step", () -> editor.getSprite().palette().get(12) == 0xff68a8d0);
    }

    private void shadeAndSetDurations() {
        runCommand("frame.onion-skin");
        runCommand("ink.shading");
        for (int frame = 0; frame < ATTACK_MILLIS.size(); frame++) {
            int frameIndex = frame;
            runOnEventThread(
                    () -> editor.getDocument().selectCel(editor.getSnapshot().layerId(), frameIndex));
            if (frame < 2) {
                dragThroughPixels(14, 15, 17, 15);
            }
            runCommand("frame.duration");
            DialogFixture dialog = waitForDialog("Frame Duration");
            dialog.spinner("Duration").select(ATTACK_MILLIS.get(frame));
            confirmDialog(dialog, "OK");
        }
        assertThat(SpriteFixtures.flattenFrame(getActiveSprite(), 1).crop(new Rect(14, 15, 4, 1)))
                .as("each near-black steps up its own ramp")
                .isEqualTo(parseImage("4557"));
        assertThat(getActiveSprite().frames())
                .extracting(AnimationFrame::durationMillis)
                .isEqualTo(ATTACK_MILLIS);
    }

    private void addVariants() {
        for (String operation : List.of("Recolor ramp", "Hue shift", "Night", "Flash")) {
            runCommand("variant.new");
            DialogFixture dialog = waitForDialog("New Variant");
            selectComboItem(dialog.comboBox("Recipe"), operation);
            confirmDialog(dialog, "Add");
        }
        assertThat(getActiveSprite().colorScheme().variants())
                .extracting(PaletteVariant::name)
                .containsExactly("Red", "Hue shift", "Night", "Flash");
        assertThat(getActiveSprite().colorScheme().variants())
                .extracting(variant -> variant.applyTo(getActiveSprite().palette()))
                .doesNotHaveDuplicates()
                .doesNotContain(getActiveSprite().palette());
        window.panel("Variant cards").requireVisible();
        selectComboItem(window.comboBox("Color vision"), "Gray");
        assertThat(Arrays.stream(queryOnEventThread(editor::getDisplayedPalette).toArray()))
                .allMatch(color -> Argb.red(color) == Argb.blue(color));
        Palette gray = queryOnEventThread(editor::getDisplayedPalette);
        runCommand("vision.deuteranopia");
        assertThat(queryOnEventThread(editor::getDisplayedPalette)).isNotEqualTo(gray);
    }

    private void sortPaletteAndVerifyPixels() {
        Sprite original = getActiveSprite();
        runCommand("palette.sort-lightness");
        waitUntil("the sort", () -> !editor.getSprite().palette().equals(original.palette()));
        int darkest = getActiveSprite().palette().get(1);
        dragSwatch(1, 1);
        dragSwatch(1, 5);
        waitUntil("the move", () -> editor.getForeground().get() == 4);
        assertThat(getActiveSprite().palette().get(4)).isEqualTo(darkest);
        assertThat(renderAllVariants(getActiveSprite())).isEqualTo(renderAllVariants(original));
    }

    private static List<String> renderAllVariants(Sprite sprite) {
        return sprite.colorScheme().variants().stream()
                .flatMap(variant -> IntStream.range(0, sprite.getFrameCount())
                        .mapToObj(frame -> Arrays.toString(Composition.of(sprite, frame)
                                .renderArgb(variant.applyTo(sprite.palette()), sprite.getBounds())
                                .getPixels())))
                .toList();
    }

    private void exportAndRepeatFromTheCommandLine(Path file) throws IOException {
        runCommand("export.as.sheet");
        DialogFixture dialog = waitForDialog("Export");
        addPreset(dialog, "out/trimmed.png");
        dialog.checkBox("Trim empty edges").check();
        addPreset(dialog, "out/godot.png");
        selectComboItem(dialog.comboBox("Data for"), "Godot.*");
        addPreset(dialog, "out/indices.png");
        selectComboItem(dialog.comboBox("Data for"), "None");
        selectComboItem(dialog.comboBox("Palette swaps"), "Index.*");
        confirmDialog(dialog, "Keep Presets");
        runCommand("file.save");
        waitUntil("the save", () -> !editor.getDocument().isModified());
        runCommand("export.all");
        waitUntil(
                "the exports",
                () -> Files.exists(tempDirectory.resolve("out/indices.png"))
                        && editor.getTasks().getRunningTasks().get().isEmpty());

        Map<String, String> editorExports = readAndDeleteExports();
        assertThat(editorExports).hasSize(6).containsKeys("trimmed.json", "godot.tres");
        StringWriter messages = new StringWriter();
        assertThat(new Cli(new PrintWriter(messages), new PrintWriter(messages)).run("build", file.toString()))
                .as("%s", messages)
                .isZero();
        assertThat(readAndDeleteExports()).isEqualTo(editorExports);
    }

    /** Selects an item, with retries because a late focus event can close the list before the click arrives. */
    private static void selectComboItem(JComboBoxFixture comboBox, String pattern) {
        for (int attempt = 0;
                attempt < 5 && !String.valueOf(comboBox.selectedItem()).matches(pattern);
                attempt++) {
            comboBox.selectItem(pattern);
        }
        comboBox.requireSelection(pattern);
    }

    private static void addPreset(DialogFixture dialog, String output) {
        dialog.button("New Preset").click();
        dialog.textBox("File").setText(output);
    }

    /** Returns each exported file's bytes as hex, by file name, and deletes the files. */
    private Map<String, String> readAndDeleteExports() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(tempDirectory.resolve("out"))) {
            for (Path file : files.toList()) {
                contents.put(file.getFileName().toString(), HexFormat.of().formatHex(Files.readAllBytes(file)));
                Files.delete(file);
            }
        }
        return contents;
    }
}

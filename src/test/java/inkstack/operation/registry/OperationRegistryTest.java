package inkstack.operation.registry;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.CelRange;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.TrueColorLayers;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.canvas.SelectionOperations;
import inkstack.operation.style.StyleOperations;
import inkstack.parameter.Parameter;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.style.DocumentStyle;
import inkstack.style.StyleChecker;
import inkstack.style.StyleFinding;
import inkstack.testing.SpriteFixtures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs operations as a script does: by id, with arguments as text, and with no editor. */
class OperationRegistryTest {
    private static final String TILEMAP = "tiles.from-layer width=4 height=4; ";
    private static final String TERRAIN = TILEMAP + "tiles.new-terrain name=Water; ";
    private static final String RAMP = "ramp.name name=Red indices=1,2,3; ";
    private static final String LINK = "shared.link file=src/test/resources/inkstack/one-color.palette.json";
    private static final String VARIANT = "variant.new name=Night recipe=night indices=1,2; ";

    /** The steps that prepare and run each operation for which the fixture and the default arguments do not suffice. */
    private static final List<String> SCRIPTS = List.of(
            "adjust.brightness-contrast brightness=20",
            "adjust.curve points=0:40,255:200",
            "adjust.hue-saturation lightness=-40",
            "cel.link; cel.unlink",
            "cel.move frame=1 mode=copy",
            "cel.paste from=1 to=2",
            "cel.properties opacity=9 z-index=1",
            "cycle.add indices=1,2",
            "cycle.add indices=1,2; cycle.delete",
            "cycle.add indices=1,2; cycle.timing step=7",
            "edit.fill color=3",
            "edit.stroke color=3",
            "edit.outline color=3",
            "edit.replace-color from=1 to=3",
            "frame.duration duration=7",
            "frame.move frame=3",
            "layer.lower; layer.background",
            "layer.blending opacity=9",
            "layer.flag flag=locked",
            "layer.move layer=0 position=below",
            "layer.lower; layer.raise",
            "layer.rename name=Sky",
            "layer.properties user-data=solid",
            "sprite.region; region.properties x=1 scope=all-frames; frame.new; region.properties x=2; region.delete-key",
            "palette.append colors=\"#102030\"",
            "palette.blend indices=1,2,3",
            "palette.colors indices=1 colors=\"#102030\"",
            "palette.delete indices=1",
            "palette.add color=1; palette.merge",
            "palette.move indices=1 index=4",
            "palette.reduce max-colors=2",
            "palette.sort order=lightness",
            "palette.transparent color=6",
            "ramp.name name=Red indices=1,2,3",
            RAMP + "ramp.forget",
            RAMP + "ramp.add-entries color=1 indices=4",
            RAMP + "ramp.remove-entries color=1 indices=3",
            RAMP + "ramp.rename name=Rust",
            RAMP + "ramp.tune steps=3",
            "ramp.add; ramp.forget; ramp.find",
            "ramp.remap from=1,2 to=3,4",
            "sprite.region; region.delete",
            "sprite.region; region.properties name=Hitbox",
            "sprite.pivot; sprite.remove-pivot",
            "sprite.grid width=3",
            "sprite.relief roundness=1",
            "sprite.color-mode mode=grayscale",
            "select.index color=1",
            "select.slide x=1",
            "select.transform-pixels x=1",
            "edit.paste pixels=[[3]]",
            LINK,
            LINK + "; shared.unlink",
            LINK + "; shared.add-colors indices=1",
            LINK + "; shared.add-colors indices=1; shared.remove-colors indices=1",
            "style.set profile=pico-8; style.fix",
            "edit.paste pixels=[[9,9,9,9,9,9,9,9],[9,3,9,9,9,9,9,9],[9,9,9,9,9,9,9,9],[9,9,9,9,9,9,9,9]]; style.set profile=minimal; style.dismiss",
            "stack.mark; stack.fill-box width=2 color=3",
            "stack.mark; stack.extrude x=1 y=1 z=1 face=left",
            "stack.mark; stack.move-voxels x=1",
            "style.set profile=pico-8",
            "style.set profile=pico-8; style.lock",
            "style.set profile=pico-8; style.fix-errors",
            "layer.rename name=Side; layer.rename layer=0 name=Top; stack.from-views",
            "stack.from-drawing shape=inflate",
            "tag.new; tag.delete",
            "tag.new; tag.properties name=Walk",
            TILEMAP + "tiles.to-pixels",
            TILEMAP + "tiles.add-blank",
            TILEMAP + "tiles.duplicate tiles=1",
            TILEMAP + "tiles.delete tiles=1",
            TILEMAP + "tiles.animate tiles=1,2",
            TILEMAP + "tiles.properties columns=3 rows=3",
            TILEMAP + "tiles.to-pixels; tiles.delete-set",
            TILEMAP + "tiles.new-terrain name=Water",
            TERRAIN + "tiles.delete-terrain",
            "tiles.new-layer layout=dimetric width=8 height=4; tiles.add-template color=1",
            "tiles.draw-template color=1",
            "tiles.new-layer layout=dimetric width=8 height=4; tiles.new-layer tileset=0; tiles.elevation elevation=3",
            "outfit.new; outfit.delete outfit=Outfit",
            "outfit.new; outfit.edit outfit=Outfit name=Knight",
            "outfit.new; outfit.rename outfit=Outfit name=Knight",
            "outfit.new; layer.new; outfit.show outfit=Outfit",
            VARIANT + "variant.delete variant=Night",
            VARIANT + "variant.duplicate variant=Night",
            VARIANT + "variant.recipe variant=Night recipe=fade",
            VARIANT + "variant.rename variant=Night name=Dusk",
            VARIANT + "variant.reset variant=Night indices=1");

    static List<Operation> getOperations() {
        return OperationRegistry.getAll();
    }

    /** Returns the steps that prepare {@code operation}, followed by the operation with its arguments. */
    private static List<Operation> getSteps(Operation operation) {
        String id = operation.getId();
        boolean needsStack = id.startsWith("stack.")
                && !Set.of("stack.mark", "stack.from-frames").contains(id);
        return SCRIPTS.stream()
                .map(OperationRegistryTest::parseScript)
                .filter(script -> script.getLast().getId().equals(id))
                .findFirst()
                .orElseGet(() -> parseScript(needsStack ? "stack.mark; " + id : id));
    }

    private static DocumentSnapshot prepareInput(DocumentSnapshot fixture, List<Operation> steps) {
        DocumentSnapshot input = fixture;
        for (Operation step : steps.subList(0, steps.size() - 1)) {
            input = step.applyTo(input);
        }
        return input;
    }

    @ParameterizedTest
    @MethodSource("getOperations")
    void changesFixtureAndLeavesValidSprite(Operation operation) {
        List<Operation> steps = getSteps(operation);
        DocumentSnapshot input = prepareInput(
                operation.getId().equals("layer.convert-to-indexed") ? createTrueColorFixture() : createFixture(),
                steps);

        DocumentSnapshot output = steps.getLast().applyTo(input);

        SpriteFixtures.assertValid(output.sprite());
        assertThat(output)
                .as(operation.getId())
                .isNotEqualTo(input)
                .isEqualTo(steps.getLast().applyTo(input));
    }

    @Test
    void onlyPaintingAndConvertingTurnTrueColorsIntoIndices() {
        List<String> indexingIds = new ArrayList<>();
        for (Operation operation : getOperations()) {
            List<Operation> steps = getSteps(operation);
            DocumentSnapshot input = prepareInput(createTrueColorFixture(), steps);
            Sprite output = steps.getLast().applyTo(input).sprite();
            assertThat(TrueColorLayers.findLayerWithDiscardedColors(input.sprite(), output))
                    .as(operation.getId())
                    .isEmpty();
            if (!hasVisibleIndexedPixel(input.sprite()) && hasVisibleIndexedPixel(output)) {
                indexingIds.add(operation.getId());
            }
        }
        assertThat(indexingIds)
                .containsExactly(
                        "edit.fill",
                        "edit.outline",
                        "edit.paste",
                        "edit.replace-color",
                        "edit.stroke",
                        "layer.background",
                        "layer.convert-to-indexed",
                        "palette.reduce",
                        "sketch.finish",
                        "stack.fill-box",
                        "style.fix",
                        "style.fix-errors",
                        "tiles.draw-template");
    }

    private static boolean hasVisibleIndexedPixel(Sprite sprite) {
        return sprite.streamCels()
                .map(Cel::image)
                .anyMatch(image -> IntStream.range(0, image.getWidth() * image.getHeight())
                        .anyMatch(offset -> {
                            int x = offset % image.getWidth();
                            int y = offset / image.getWidth();
                            return image.isOpaqueAt(x, y) && image.getTrueColor(x, y) == IndexedImage.NO_TRUE_COLOR;
                        }));
    }

    @Test
    void rejectsEditThatDiscardsTrueColors() {
        Operation rebuild = Operation.ofSprite(
                "test.rebuild", "Rebuild", (snapshot, _) -> createFixture().sprite());
        assertThatThrownBy(() -> rebuild.applyTo(createTrueColorFixture()))
                .hasMessageStartingWith("This edit requires indexed color");
    }

    @Test
    void rejectsEditThatViolatesLockedStyle() {
        List<Operation> steps = parseScript(
                "style.set profile=pico-8; style.fix-errors; style.lock; palette.colors indices=0,1,2,3,4,5 colors="
                        + String.join(",", Collections.nCopies(6, "\"#102030\"")));
        DocumentSnapshot locked = prepareInput(createFixture(), steps);
        assertThatThrownBy(() -> steps.getLast().applyTo(locked)).hasMessageStartingWith("Stopped by the style lock");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select.areas areas=[[0,0,2,1]]; select.transform-pixels x=1 y=1 | ..../.12./..../....
            select.areas areas=[[0,0,1,1],[1,0,1,1]]; select.transform-pixels x=1 width=4 | 1122/..../..../....
            select.areas areas=[[0,0,2,2]]; select.transform-pixels degrees=90 | .1../.2../..../....
            edit.paste x=1 pixels=[[-1,3],[4,5]] | 123./.45./..../....
            edit.paste y=2 pixels=[[-1,3]]; select.transform-pixels y=1 | 12../..../..../.3..
            """)
    void transformsAndPastesPixels(String script, String expectedRows) {
        DocumentSnapshot snapshot =
                DocumentSnapshot.of(SpriteFixtures.createAnimation(parseImage("12..", "....", "....", "....")));
        for (Operation step : parseScript(script)) {
            snapshot = step.applyTo(snapshot);
        }
        assertThat(SpriteFixtures.flattenFrame(snapshot.sprite(), 0))
                .isEqualTo(parseImage(expectedRows.split("/", -1)));
    }

    @Test
    void reselectionRestoresMaskWithinCanvas() {
        Mask hole = Mask.of(new Rect(1, 1, 1, 1));
        Operation reselection = SelectionOperations.createReselection(
                Mask.of(new Rect(-2, 0, 5, 9)).subtract(hole), Rect.ofSize(8, 4));
        assertThat(reselection.applyTo(createFixture()).selection())
                .isEqualTo(Mask.of(Rect.ofSize(3, 4)).subtract(hole));
    }

    @Test
    void fixesOrDismissesOnlyTheNamedFinding() {
        DocumentStyle style =
                new DocumentStyle("{\"name\": \"Test\", \"rules\": {\"orphan\": true}}", false, List.of());
        Sprite sprite = style.applyTo(SpriteFixtures.createAnimation(
                parseImage("9".repeat(20), "93" + "9".repeat(16) + "39", "9".repeat(20))));
        StyleChecker checker = new StyleChecker(style.loadProfile().orElseThrow());
        List<StyleFinding> findings = checker.checkAllFrames(sprite);
        List<StyleFinding> leftFinding = findings.stream()
                .filter(finding -> finding.getBounds().x() == 1)
                .toList();
        Operation fix = StyleOperations.withFindings(StyleOperations.FIX_FINDINGS, leftFinding);

        DocumentSnapshot fixed = fix.applyTo(DocumentSnapshot.of(sprite));
        assertThat(SpriteFixtures.flattenFrame(fixed.sprite(), 0))
                .isEqualTo(parseImage("9".repeat(20), "9".repeat(18) + "39", "9".repeat(20)));
        assertThatThrownBy(() -> fix.applyTo(fixed)).hasMessageStartingWith("frame 1 has none of the findings");

        Sprite dismissed = StyleOperations.withFindings(StyleOperations.DISMISS_ADVICE, leftFinding)
                .applyTo(DocumentSnapshot.of(sprite))
                .sprite();
        assertThat(checker.checkAllFrames(dismissed))
                .extracting(StyleFinding::getBounds)
                .containsExactly(new Rect(18, 1, 1, 1));
    }

    @Test
    void idsAreUnique() {
        assertThat(getOperations()).extracting(Operation::getId).doesNotHaveDuplicates();
    }

    @Test
    void argumentsDetermineResult() {
        DocumentSnapshot snapshot = createFixture();
        for (Operation step :
                parseScript("edit.replace-color from=1 to=3; sprite.canvas-size x=1 y=1 width=3 height=2")) {
            snapshot = step.applyTo(snapshot);
        }
        assertThat(SpriteFixtures.flattenFrame(snapshot.sprite(), 0)).isEqualTo(parseImage("332", "322"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            layer.rename layer=9 | no layer has id 9
            tag.delete index=2 | index is 2; expected less than 0
            tag.new to=3 | to is 3; expected less than 3
            palette.delete indices=999 | indices is 999
            variant.delete variant=Dawn | no variant is named “Dawn”
            tiles.add-blank tileset=5 | no tileset has id 5
            stack.add | “New Slice Above” requires a slice of a stack
            edit.paste pixels=[[255]] | pixels has the indices {255}
            style.fix | “Fix Finding” requires a style
            layer.explode | unknown operation “layer.explode”
            """)
    void rejectsInvalidRequest(String script, String expectedMessage) {
        assertThatThrownBy(() -> parseScript(script).getFirst().applyTo(createFixture()))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining(expectedMessage);
    }

    /** Returns two layers and three frames, with a selection and a range of two frames on the top layer. */
    private static DocumentSnapshot createFixture() {
        Sprite sprite = SpriteFixtures.createLayered(
                parseImage("........", "........", "........", "...4...."),
                parseImage("........", ".112....", ".122.5..", "........"));
        DocumentSnapshot snapshot =
                DocumentSnapshot.of(new DocumentStyle("", false, List.of("orphan")).applyTo(sprite));
        for (Operation step : parseScript("frame.new; edit.flip-horizontal; frame.new-empty")) {
            snapshot = step.applyTo(snapshot);
        }
        return snapshot.withCurrentCel(1, 0)
                .withRange(new CelRange(List.of(1), 0, 1))
                .withSelection(Mask.of(new Rect(1, 0, 4, 4)));
    }

    /** Returns {@link #createFixture} with a true color, near its palette entry, in each visible pixel. */
    private static DocumentSnapshot createTrueColorFixture() {
        DocumentSnapshot fixture = createFixture();
        Palette trueColors = fixture.sprite().palette().map(color -> color ^ 1);
        return fixture.withSprite(
                fixture.sprite().mapImages(image -> image.withTrueColors(ArgbImage.of(image, trueColors))));
    }

    /** Parses steps of the form {@code id key=value …}, separated by semicolons. */
    private static List<Operation> parseScript(String script) {
        return Arrays.stream(script.split("; ", -1))
                .map(OperationRegistryTest::parseStep)
                .toList();
    }

    private static Operation parseStep(String step) {
        List<String> words = List.of(step.split("[ =]", -1));
        Operation operation = OperationRegistry.get(words.getFirst());
        for (int index = 1; index < words.size(); index += 2) {
            operation = withText(
                    operation, operation.getSchema().getParameter(words.get(index), step), words.get(index + 1));
        }
        return operation;
    }

    private static <T> Operation withText(Operation operation, Parameter<T> parameter, String text) {
        return operation.with(parameter, parameter.parse(text));
    }
}

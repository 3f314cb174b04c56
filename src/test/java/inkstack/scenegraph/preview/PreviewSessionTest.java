package inkstack.scenegraph.preview;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.countPixels;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createSolidSprite;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.ColorCycle;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.AnimationFrame;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteSettings;
import inkstack.document.Tag;
import inkstack.document.TileAnimation;
import inkstack.document.TileGrid;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.UserData;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.preview.views.StackView;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PreviewSessionTest {
    private static final int RED = 0xfffe0102;
    private static final int GREEN = 0xff01fe02;
    private static final int BLUE = 0xff0102fe;

    @Test
    void rendersOpaqueFrameForAnyTransparentIndex() {
        Sprite sprite = Sprite.of(
                AsciiImages.createNoise(new Random(1), 12, 12, 3, 0), Palette.of(Argb.TRANSPARENT, RED, GREEN));
        for (ViewDefinition view : ViewRegistry.getAll()) {
            ArgbImage image = ViewRegistry.renderStill(createRequest(sprite, view.getId()));
            assertThat(countPixels(image, RED)).as(view.getId()).isPositive();
            assertThat(Arrays.stream(image.getPixels()).allMatch(Argb::isOpaque))
                    .isTrue();
            assertThat(ViewRegistry.renderStill(createRequest(SpriteFixtures.normalizeIds(sprite), view.getId())
                                    .withSubjectOnly(true))
                            .getPixels())
                    .as(view.getId())
                    .isEqualTo(ViewRegistry.renderStill(
                                    createRequest(sprite, view.getId()).withSubjectOnly(true))
                            .getPixels());
        }
    }

    @Test
    void rendersAtBoundaryValuesOfEveryControl() {
        Sprite sprite = SpriteFixtures.createLayered(parseImage("12", "3."), parseImage("..", "45"));
        for (String id : List.of("stack", "dimetric", "mode7", "side", "top-down", "three-quarter", "hex", "cabinet")) {
            ViewDefinition view = ViewRegistry.getById(id);
            PreviewSession session = new PreviewSession(view);
            for (Parameter<?> control : view.getControls().stream()
                    .filter(candidate -> view.isApplicable(candidate, ParameterTexts.NONE))
                    .toList()) {
                List<String> values = switch (control.type()) {
                    case ParameterType.DecimalType range ->
                        List.of(range.format(range.min()), range.format(range.max()));
                    case ParameterType.ChoiceType<?> choice -> choice.keys();
                    case ParameterType.BooleanType _ -> List.of("on", "off");
                    default -> List.of(control.key().equals("at") ? "-1000000,1000000" : "1x256");
                };
                for (String value : values) {
                    PreviewRequest request = createRequest(sprite, id, control.key() + "=" + value)
                            .withActiveSlice(1);
                    assertThat(session.render(request, 500, new PlayerInput(1, 1, true), 0.1)
                                    .getImage()
                                    .getWidth())
                            .isEqualTo(96);
                    assertThat(session.getCameraJson(request)).contains("\"view\": \"" + id + "\"");
                }
            }
        }
    }

    @Test
    void rendersRequestedFacingAndLockedFrameAtAnyYaw() {
        Sprite sprite = Sprite.ofFrames(
                        IntStream.rangeClosed(1, 3)
                                .mapToObj(index -> IndexedImage.builder(16, 24, 0)
                                        .fill(new Rect(2, 0, 12, 24), index)
                                        .build())
                                .toList(),
                        Palette.of(Argb.TRANSPARENT, RED, GREEN, BLUE))
                .withTags(List.of(new Tag("down", 0, 0), new Tag("left", 1, 1), new Tag("up", 2, 2)));
        for (ViewDefinition view : ViewRegistry.getAll()) {
            assertThat(countPixels(
                            ViewRegistry.renderStill(
                                    createRequest(sprite, view.getId()).withFrame(1, true)),
                            GREEN))
                    .as(view.getId())
                    .isPositive();
            String[] yawOptions = view.findSlider(ViewParameters::isYaw, ParameterTexts.NONE).stream()
                    .map(_ -> "yaw=90")
                    .toArray(String[]::new);
            assertThat(countPixels(
                            ViewRegistry.renderStill(createRequest(sprite, view.getId(), yawOptions)
                                    .withFrame(1, true)
                                    .withFrameLocked(true)),
                            GREEN))
                    .as(view.getId())
                    .isPositive();
        }
    }

    @Test
    void subjectOnlyBackgroundPreservesAll256Colors() {
        byte[] indices = new byte[256];
        IntStream.range(0, 256).forEach(index -> indices[index] = (byte) index);
        Palette grays = Palette.of(
                IntStream.range(0, 256).map(gray -> Argb.of(gray, gray, gray)).toArray());
        ArgbImage image = ViewRegistry.renderStill(createRequest(
                        Sprite.of(IndexedImage.of(16, 16, IndexedImage.OPAQUE, indices), grays), "stack")
                .withSubjectOnly(true));
        assertThat(Arrays.stream(image.getPixels())
                        .filter(pixel -> pixel != Argb.TRANSPARENT)
                        .toArray())
                .isEqualTo(grays.toArray());
    }

    @Test
    void preservesRoleColorsFromSparsePalettes() {
        UnaryOperator<Sprite> padPalette =
                sprite -> sprite.withPalette(sprite.palette().resize(256));
        PreviewRequest request = createRequest(padPalette.apply(createSolidSprite(6, 6, RED)), "mode7", "fog=off")
                .withRoleSprites(Map.of(
                        SpriteRole.FLOOR,
                        padPalette.apply(createSolidSprite(8, 8, GREEN)),
                        SpriteRole.PROP,
                        createSolidSprite(9, 9, BLUE)));
        ArgbImage image = ViewRegistry.renderStill(request);
        assertThat(countPixels(image, RED)).isEqualTo(36);
        assertThat(countPixels(image, GREEN)).isGreaterThan(2000);
        assertThat(countPixels(image, BLUE)).isPositive();
    }

    @Test
    void appliesVariantThenCyclesThenFilter() {
        Sprite baseSprite = createSolidSprite(2, 2, RED);
        Sprite sprite = baseSprite
                .withPalette(baseSprite.palette().append(GREEN))
                .withColorScheme(new ColorScheme(
                        List.of(),
                        List.of(new PaletteVariant("night", new TreeMap<>(Map.of(2, BLUE)))),
                        List.of(new ColorCycle("glow", List.of(1, 2), 100, false))));
        PreviewRequest request = createRequest(sprite, "stack", "spin=off")
                .withSubjectOnly(true)
                .withFrame(0, true)
                .withColors("night", color -> color == BLUE ? Argb.WHITE : color);
        PreviewSession session = new PreviewSession(ViewRegistry.resolveView(request));
        RenderedFrame firstFrame = session.render(request, 30, PlayerInput.NONE, 0);
        assertThat(countPixels(firstFrame.getImage(), RED)).isEqualTo(4);
        assertThat(firstFrame.getNextFrameDelayMillis()).isEqualTo(70);
        assertThat(countPixels(session.render(request, 130, PlayerInput.NONE, 0).getImage(), Argb.WHITE))
                .isEqualTo(4);
    }

    @Test
    void advancesTileAnimations() {
        Tileset tiles = new Tileset(
                0,
                "water",
                Stream.of(parseImage("."), parseImage("1"), parseImage("2"))
                        .map(Tileset.Tile::new)
                        .toList(),
                TilesetMetadata.DEFAULT.withAnimations(List.of(new TileAnimation(1, List.of(1, 2), 100))),
                UserData.NONE);
        Sprite blank = Sprite.createBlank(2, 2, Palette.of(Argb.TRANSPARENT, RED, GREEN), 0)
                .withTilesets(List.of(tiles))
                .withLayers(List.of(Layer.createTilemapLayer(0, "Map", 0)));
        PreviewRequest request = createRequest(
                        TileMap.createAt(tiles, TileGrid.createFilled(2, 2, 1), 0, 0)
                                .writeToSprite(blank, 0, 0),
                        "mode7",
                        "drive=off")
                .withSubjectOnly(true)
                .withFrame(0, true);
        PreviewSession session = new PreviewSession(ViewRegistry.resolveView(request));
        assertThat(countPixels(session.render(request, 99, PlayerInput.NONE, 0).getImage(), GREEN))
                .isZero();
        assertThat(countPixels(session.render(request, 100, PlayerInput.NONE, 0).getImage(), GREEN))
                .isPositive();
    }

    @Test
    void requestsNoFrameForStaticScene() {
        for (ViewDefinition view : ViewRegistry.getAll()) {
            assertThat(new PreviewSession(view)
                            .render(createRequest(createSolidSprite(4, 4, RED), view.getId()), 0, PlayerInput.NONE, 0)
                            .getNextFrameDelayMillis())
                    .as(view.getId())
                    .isEqualTo(SceneClock.NEVER);
        }
        PreviewRequest staticRequest = createRequest(createSolidSprite(4, 4, RED), "stack", "spin=off")
                .withSubjectOnly(true)
                .withFrame(0, true);
        assertThat(new PreviewSession(ViewRegistry.resolveView(staticRequest))
                        .render(staticRequest, 0, PlayerInput.NONE, 0)
                        .getNextFrameDelayMillis())
                .isEqualTo(SceneClock.NEVER);
    }

    @Test
    void stopsRequestingFramesAfterInputEnds() {
        for (PreviewRequest request : List.of(
                createRequest(createSolidSprite(4, 4, RED), "dimetric"),
                createRequest(createSolidSprite(4, 4, RED), "mode7", "as=racer"),
                createRequest(createSolidSprite(4, 4, RED), "stack", "scene=village"))) {
            PreviewSession session = new PreviewSession(ViewRegistry.resolveView(request));
            int[] initialPixels = session.render(request, 0, PlayerInput.NONE, 0)
                    .copyScreenImage()
                    .getPixels();
            IntStream.range(0, 3).forEach(_ -> session.render(request, 0, new PlayerInput(0, 1, false), 0.1));
            int frameCount = 0;
            while (session.render(request, 0, PlayerInput.NONE, 0.1).getNextFrameDelayMillis() == 0
                    && frameCount < 100) {
                frameCount++;
            }
            assertThat(frameCount).isBetween(1, 40);
            assertThat(session.render(request, 0, PlayerInput.NONE, 0)
                            .getImage()
                            .getPixels())
                    .isNotEqualTo(initialPixels);
        }
    }

    @Test
    void loopPreservesFrameDurations() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"), parseImage("2"), parseImage("3"))
                .withFrames(List.of(new AnimationFrame(80), new AnimationFrame(40), new AnimationFrame(200)));
        LoopRenderer loop = new LoopRenderer(
                ViewRegistry.getById("stack"),
                createRequest(sprite, "stack", "spin=off").withSubjectOnly(true),
                0,
                false);
        assertThat(loop.getDurationsMillis()).containsExactly(80, 40, 200);
        assertThat(countPixels(loop.renderFrame(2), sprite.palette().get(3))).isEqualTo(1);
        assertThat(new LoopRenderer(
                                        ViewRegistry.getById("stack"),
                                        createRequest(sprite, "stack").withSubjectOnly(true),
                                        0,
                                        false)
                                .getDurationsMillis().stream()
                                        .mapToInt(millis -> millis)
                                        .sum()
                        % 320)
                .isZero();
    }

    @Test
    void roundTripsSettingsAndIgnoresInvalidValues() {
        ViewSettings settings = createRequest(createSolidSprite(1, 1, RED), "stack", "squash=0.5")
                .settings()
                .withRole(SpriteRole.FLOOR, "a \"b\".png");
        Sprite saved = createSolidSprite(1, 1, RED).withSetting(ViewSettings.SETTING, settings);
        assertThat(SpriteSettings.fromJsonMap(saved.settings().getJsonByName()).get(ViewSettings.SETTING))
                .isEqualTo(settings);
        assertThat(new ParameterTexts(new TreeMap<>(Map.of("squash", "NaN"))).get(StackView.SQUASH))
                .isEqualTo(1);
    }

    @Test
    void resolvesDefaultViewForSprite() {
        assertThat(ViewRegistry.resolveView(PreviewRequest.of(createSolidSprite(1, 1, RED)))
                        .getId())
                .isEqualTo("billboard");
        assertThat(ViewRegistry.resolveView(
                                PreviewRequest.of(SpriteStacks.withStackFlag(createSolidSprite(1, 1, RED), true)))
                        .getId())
                .isEqualTo("stack");
    }

    @Test
    void noViewShowsTheInteriorOfAStack() {
        for (int depth : List.of(20, 21, 22, 23)) {
            IndexedImage lid = IndexedImage.builder(depth + 1, depth, 0)
                    .fill(Rect.ofSize(depth + 1, depth), 1)
                    .build();
            IndexedImage ring = lid.toBuilder()
                    .fill(new Rect(1, 1, depth - 1, depth - 2), 2)
                    .build();
            Sprite stack = SpriteStacks.withStackFlag(
                            SpriteFixtures.createLayered(ring, ring, ring, ring, ring, lid), true)
                    .withPalette(Palette.of(Argb.TRANSPARENT, RED, GREEN));
            for (ViewDefinition view : ViewRegistry.getAll()) {
                ArgbImage image = ViewRegistry.renderStill(
                        createRequest(stack, view.getId()).withSubjectOnly(true));
                assertThat(countPixels(image, GREEN))
                        .as("%s, depth %d", view.getId(), depth)
                        .isZero();
                assertThat(countPixels(image, RED)).as(view.getId()).isPositive();
            }
        }
    }
}

package inkstack.scenegraph.preview.views;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.countPixels;
import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.testing.AsciiImages;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StackViewTest {
    private final Sprite sprite = SpriteStacks.of(
            List.of(
                    parseImage("......", ".1111.", ".1111.", "......"),
                    parseImage("......", "..22..", "......", "......")),
            AsciiImages.PALETTE);

    @Test
    void aTurntableNeverClipsAndEqualsThePreview() {
        Sprite full = SpriteStacks.of(
                Collections.nCopies(
                        5,
                        AsciiImages.createNoise(new Random(1), 17, 8, 9, IndexedImage.OPAQUE)
                                .remap(IntStream.range(1, 11).toArray(), 0)),
                AsciiImages.PALETTE);
        PreviewRequest stored = createRequest(full, "stack", "outline=on", "spacing=2", "squash=0.6");
        TurntableRenderer turntable = TurntableRenderer.of(full.withSetting(ViewSettings.SETTING, stored.settings()));
        for (int yaw = 0; yaw < 360; yaw += 15) {
            IndexedImage baked = turntable.renderIndices(0, yaw);
            PreviewRequest request = createRequest(full, "stack", "outline=on", "spacing=2", "squash=0.6", "yaw=" + yaw)
                    .withSubjectOnly(true);
            PreviewSession session = new PreviewSession(ViewRegistry.resolveView(request));
            session.render(request, 0, PlayerInput.NONE, 0);
            IndexedImage largerImage = session.toIndexedImage(0);
            assertThat(baked.crop(baked.computeOpaqueBounds()))
                    .isEqualTo(largerImage.crop(largerImage.computeOpaqueBounds()));
        }
    }

    @Test
    void picksTheVisibleSlice() {
        PreviewRequest request = createRequest(sprite, "stack", "scene=plain", "shadow=off");
        PreviewSession session = new PreviewSession(ViewRegistry.resolveView(request));
        ArgbImage image = session.render(request, 0, PlayerInput.NONE, 0).getImage();
        assertThat(countPixels(image, AsciiImages.PALETTE.get(2))).isEqualTo(2);
        for (int offset = 0; offset < image.getPixels().length; offset++) {
            assertThat(session.getSliceIndexAt(offset % 96, offset / 96))
                    .isEqualTo(List.of(AsciiImages.PALETTE.get(1), AsciiImages.PALETTE.get(2))
                            .indexOf(image.getPixels()[offset]));
        }
    }

    @Test
    void picksTheVisibleSliceInTheVillage() {
        IndexedImage blank = IndexedImage.createBlank(16, 16, 0);
        Sprite steps = SpriteStacks.of(
                IntStream.range(0, 3)
                        .mapToObj(level -> blank.toBuilder()
                                .fill(new Rect(0, 0, 16 - 4 * level, 16), level + 1)
                                .build())
                        .toList(),
                Palette.of(Argb.TRANSPARENT, 0xfffe0102, 0xff01fe02, 0xff0102fe));
        for (String camera : List.of("perspective", "orthographic")) {
            PreviewRequest request =
                    createRequest(steps, "stack", "scene=village", "spacing=3", "shadows=off", "camera=" + camera);
            PreviewSession session = new PreviewSession(ViewRegistry.resolveView(request));
            session.render(request, 0, PlayerInput.NONE, 0);
            IndexedImage indices = session.toIndexedImage(0);
            ArgbImage colors = session.render(request, 0, PlayerInput.NONE, 0).getImage();
            int[] pixelCounts = new int[3];
            int mismatchCount = 0;
            for (int offset = 0; offset < 96 * 64; offset++) {
                // The scenery's first entries are greens with some red and blue, unlike any shade of the stack.
                int index = isSaturated(colors.getPixels()[offset]) ? indices.get(offset % 96, offset / 96) : 0;
                int slice = session.getSliceIndexAt(offset % 96, offset / 96);
                if (slice != (index >= 1 && index <= 3 ? index - 1 : -1)) {
                    mismatchCount++;
                } else if (slice >= 0) {
                    pixelCounts[slice]++;
                }
            }
            assertThat(Arrays.stream(pixelCounts)).allMatch(pixels -> pixels > 30);
            assertThat(mismatchCount)
                    .as("pixels that graze an edge")
                    .isLessThan(Arrays.stream(pixelCounts).sum() / 20);
        }
    }

    private static boolean isSaturated(int color) {
        return IntStream.of(Argb.red(color), Argb.green(color), Argb.blue(color))
                        .filter(channel -> channel < 8)
                        .count()
                == 2;
    }

    @Test
    void inTheVillageStrokesLeaveNoStaleFaces() {
        Random random = new Random(2);
        Sprite stack = SpriteStacks.of(
                Stream.generate(() -> AsciiImages.createNoise(random, 20, 14, 3, 0))
                        .limit(5)
                        .toList(),
                AsciiImages.PALETTE);
        PreviewSession session = new PreviewSession(ViewRegistry.getById("stack"));
        for (int stroke = 0; stroke < 10; stroke++) {
            PreviewRequest request = createRequest(stack, "stack", "scene=village", "spacing=3", "shadows=off");
            assertThat(Arrays.mismatch(
                            session.render(request, 0, PlayerInput.NONE, 0)
                                    .getImage()
                                    .getPixels(),
                            ViewRegistry.renderStill(request).getPixels()))
                    .isEqualTo(-1);
            Layer slice = stack.layers().get(random.nextInt(5));
            stack = stack.withCel(
                    slice.id(),
                    0,
                    slice.getCel(0)
                            .withImage(slice.getCel(0).image().toBuilder()
                                    .fill(new Rect(random.nextInt(17), random.nextInt(11), 4, 4), stroke % 2 * 4)
                                    .build()));
        }
    }

    @Test
    void highlightsTheActiveSlice() {
        int ring = SliceHighlight.RING_COLOR;
        assertThat(countPixels(
                        ViewRegistry.renderStill(
                                createRequest(sprite, "stack", "scene=plain").withActiveSlice(1)),
                        ring))
                .isEqualTo(6);
        assertThat(countPixels(ViewRegistry.renderStill(createRequest(sprite, "stack", "scene=plain")), ring))
                .isZero();
        assertThat(countPixels(
                        ViewRegistry.renderStill(createRequest(sprite, "stack", "scene=plain", "highlight=cutaway")
                                .withActiveSlice(0)),
                        AsciiImages.PALETTE.get(2)))
                .isZero();
    }

    @Test
    void turntableOfABlendedStackHasTheSpritesOwnIndices() {
        Sprite stack = SpriteStacks.of(List.of(parseImage("57."), parseImage("..9")), AsciiImages.PALETTE);
        Sprite blended =
                stack.updateLayer(stack.layers().getLast().id(), layer -> layer.withBlending(BlendMode.NORMAL, 250));
        IndexedImage image = TurntableRenderer.of(blended).renderIndices(0, 0);
        assertThat(image.crop(image.computeOpaqueBounds())).isEqualTo(parseImage("..9", "57."));
    }

    @Test
    void dropShadowFallsToTheLowerRightOnly() {
        Sprite column = SpriteStacks.of(Collections.nCopies(12, parseImage("11", "11")), AsciiImages.PALETTE);
        int[] unshaded = ViewRegistry.renderStill(createRequest(column, "stack", "scene=plain", "shadow=off"))
                .getPixels();
        int[] shaded = ViewRegistry.renderStill(createRequest(column, "stack", "scene=plain"))
                .getPixels();
        // The base is centered on (48, 37).
        assertThat(IntStream.range(0, shaded.length).filter(offset -> shaded[offset] != unshaded[offset]))
                .hasSizeGreaterThan(10)
                .allMatch(offset -> offset % 96 >= 48
                        && offset / 96 >= 37
                        && unshaded[offset] == unshaded[0]
                        && Argb.red(shaded[offset]) < Argb.red(unshaded[0]));
    }

    @Test
    void squareOfTheIslandHoldsStacksOfAnySize() {
        int grass = SampleScenes.loadSprite("common/palette.aseprite").palette().get(3);
        for (int side : List.of(8, 24, 40, 60, 90, 150, 220)) {
            PreviewRequest request = createRequest(
                    SpriteStacks.of(List.of(IndexedImage.createBlank(side, side, 0)), AsciiImages.PALETTE), "stack");
            ArgbImage underStack = ViewRegistry.renderStill(
                    request.withSettings(request.settings().withScreen(ScreenSettings.DEFAULT.withSize(side, side))));
            ArgbImage fullImage = ViewRegistry.renderStill(
                    request.withSettings(request.settings().withScreen(ScreenSettings.DEFAULT.withSize(400, 400))));
            assertThat(countPixels(underStack, grass)).as("side %d", side).isZero();
            assertThat(countPixels(fullImage, grass)).as("side %d", side).isPositive();
        }
    }
}

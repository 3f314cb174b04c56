package inkstack.scenegraph.preview.views;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.parameter.Size;
import inkstack.raster.ArgbImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.scenegraph.preview.DirectView;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Loops the animation at an integer scale on a flat background, with the sprite's pixel aspect ratio. */
public final class PlainView implements DirectView {
    /** The value of {@link #SCALE} that selects the largest scale at which the sprite fits. */
    private static final int FIT = 0;

    private static final int MAX_SCALE = 4;
    private static final int TILED_REPEAT_COUNT = 3;
    private static final int MIN_SCREEN_WIDTH = 128;
    private static final int MIN_SCREEN_HEIGHT = 96;
    private static final int MIN_BAR_ASPECT_RATIO = 3;
    private static final int MIN_BAR_WIDTH = 48;
    private static final int MIN_SHEET_SIZE = 300;
    private static final int MIN_STRIP_ASPECT_RATIO = 4;

    static final Parameter<Integer> SCALE = Parameter.ofChoice(
            "magnify",
            "Scale",
            new ParameterType.ChoiceType<>(
                    List.of("fit", "1", "2", "3", "4"),
                    List.of(FIT, 1, 2, 3, 4),
                    scale -> scale == FIT ? "Fit" : scale + "×"));
    static final Parameter<Integer> BACKGROUND = Parameter.ofColor("background", "Background", 0xff707078);
    static final Parameter<Boolean> TILED = Parameter.ofOnOff("tiled", "Tiled", false);

    /** The projection of the scene that {@link #createScene} returns. */
    @Override
    public ViewType getType() {
        return ViewType.SIDE;
    }

    @Override
    public String getId() {
        return "plain";
    }

    @Override
    public String getLabel() {
        return "Plain";
    }

    @Override
    public List<Parameter<?>> getControls() {
        return List.of(SCALE, TILED, BACKGROUND);
    }

    @Override
    public List<SpriteRole> getRoles() {
        return List.of();
    }

    /** Selects screens, sheets, bars and nine-patches. It runs after each edit, so it reads only the corner pixels. */
    @Override
    public boolean isDefaultFor(Sprite sprite) {
        if (!PixelRatio.of(sprite).isSquare()
                || sprite.regions().stream()
                        .anyMatch(region -> region.getKeyAt(0).center() != null)) {
            return true;
        }
        if (sprite.getFrameCount() == 1
                && (Math.max(sprite.width(), sprite.height()) >= MIN_SHEET_SIZE
                        || sprite.height() >= Math.max(MIN_SCREEN_HEIGHT, MIN_STRIP_ASPECT_RATIO * sprite.width()))) {
            return true;
        }
        if (sprite.width() >= MIN_SCREEN_WIDTH && sprite.height() >= MIN_SCREEN_HEIGHT) {
            return hasOpaqueCorners(sprite) || (sprite.getFrameCount() == 1 && sprite.width() > sprite.height());
        }
        return sprite.width() >= Math.max(MIN_BAR_WIDTH, MIN_BAR_ASPECT_RATIO * sprite.height());
    }

    /** Returns an editable scene with the sprite at 1× on the background color. {@link #renderSprite} does not use it. */
    @Override
    public Scene createScene(ViewContext context) {
        Sprite sprite = context.getSubject();
        return ViewContext.editEnvironment(
                Scene.EMPTY
                        .with(SceneProperties.CAMERA, CameraProperties.VIEW, getType())
                        .addNode(FlatView.createBackdrop(
                                context.getSubjectSource(),
                                new Point(Math.ceilDiv(sprite.width(), 2), Math.ceilDiv(sprite.height(), 2)))),
                environment -> environment.with(
                        EnvironmentProperties.SKY, context.getOptions().get(BACKGROUND)));
    }

    @Override
    public ScreenSettings computeNaturalScreen(PreviewRequest request) {
        ParameterTexts options = request.settings().getViewOptions(this);
        Size size = computeDisplaySize(request.getSprite(), Math.max(1, options.get(SCALE)));
        int repeatCount = options.get(TILED) ? TILED_REPEAT_COUNT : 1;
        return request.settings()
                .screen()
                .withSize(
                        Math.min(ScreenSettings.MAX_SIZE, size.width() * repeatCount),
                        Math.min(ScreenSettings.MAX_SIZE, size.height() * repeatCount));
    }

    @Override
    public List<String> renderSprite(PreviewRequest request, SceneClock clock, ArgbImage image) {
        ParameterTexts options = request.settings().getViewOptions(this);
        Sprite sprite = request.getSprite();
        boolean isTiled = options.get(TILED);
        double scale = options.get(SCALE) == FIT ? computeFitScale(sprite, image, isTiled) : options.get(SCALE);
        Size size = computeDisplaySize(sprite, scale);
        int[] columns = mapAxis(image.getWidth(), size.width(), sprite.width(), isTiled);
        int[] rows = mapAxis(image.getHeight(), size.height(), sprite.height(), isTiled);
        var columnRange = Arrays.stream(columns).filter(column -> column >= 0).summaryStatistics();
        var rowRange = Arrays.stream(rows).filter(row -> row >= 0).summaryStatistics();
        int step = (int) Math.max(1, Math.round(1 / scale));
        Rect area = step > 1
                ? sprite.getBounds()
                : Rect.ofEdges(
                        columnRange.getMin(), rowRange.getMin(), columnRange.getMax() + 1, rowRange.getMax() + 1);

        ArgbImage source = renderArea(request, clock, area, step);
        int background = request.subjectOnly() ? Argb.TRANSPARENT : options.get(BACKGROUND);
        int[] pixels = image.getPixels();
        for (int y = 0; y < rows.length; y++) {
            int offset = y * columns.length;
            if (y > 0 && rows[y] == rows[y - 1]) {
                System.arraycopy(pixels, offset - columns.length, pixels, offset, columns.length);
                continue;
            }
            for (int x = 0; x < columns.length; x++) {
                int color = columns[x] < 0 || rows[y] < 0
                        ? Argb.TRANSPARENT
                        : source.get((columns[x] - area.x()) / step, (rows[y] - area.y()) / step);
                pixels[offset + x] = Argb.isOpaque(color)
                        ? color
                        : Argb.alpha(color) == 0 ? background : BlendMode.NORMAL.composite(background, color, 255);
            }
        }
        return List.of("sprite at " + (step > 1 ? "1/" + step : (int) scale + "×"));
    }

    /** Flattens the frame that is due, with the variant, the color cycles and the tile animations. */
    private static ArgbImage renderArea(PreviewRequest request, SceneClock clock, Rect area, int step) {
        Sprite sprite = request.getSprite();
        int frame = Math.clamp(request.frameIndex(), 0, sprite.getFrameCount() - 1);
        if (request.playing() && !request.frameLocked()) {
            List<Integer> frames = sprite.getEnclosingTag(frame).getLoopFrames();
            long[] endMillis = frames.stream()
                    .mapToLong(index -> request.getSprite().frames().get(index).durationMillis())
                    .toArray();
            Arrays.parallelPrefix(endMillis, Long::sum);
            frame = frames.get(clock.getStep(endMillis, 0));
        }
        for (Tileset tileset : request.getSprite().tilesets()) {
            if (!tileset.metadata().animations().isEmpty()) {
                sprite = tileset.withAnimationFrames(animation -> animation
                                .frames()
                                .get(clock.getStep(animation.frames().size(), animation.millis(), 0)))
                        .writeToSprite(sprite);
            }
        }
        ColorScheme scheme = sprite.colorScheme();
        Palette palette = scheme.applyCycles(
                scheme.applyVariant(sprite.getFramePalette(frame), request.variantName()),
                cycle -> (long) clock.getStep(cycle.indices().size(), cycle.stepMillis(), 0) * cycle.stepMillis());
        return Composition.of(sprite, frame).renderSubsampled(palette, area, step);
    }

    /** Returns an integer up to {@link #MAX_SCALE} or, for a sprite larger than {@code image}, the reciprocal of one. */
    private static double computeFitScale(Sprite sprite, ArgbImage image, boolean isTiled) {
        Size size = computeDisplaySize(sprite, 1);
        int divisor =
                Math.max(Math.ceilDiv(size.width(), image.getWidth()), Math.ceilDiv(size.height(), image.getHeight()));
        int factor = Math.min(image.getWidth() / size.width(), image.getHeight() / size.height());
        return divisor > 1 ? 1.0 / divisor : Math.clamp(isTiled ? factor / TILED_REPEAT_COUNT : factor, 1, MAX_SCALE);
    }

    /** The shorter side of a pixel has the length {@code scale}. */
    private static Size computeDisplaySize(Sprite sprite, double scale) {
        double aspect = PixelRatio.of(sprite).toAspect();
        return new Size((int) Math.max(1, Math.round(sprite.width() * scale * Math.max(1, aspect))), (int)
                Math.max(1, Math.round(sprite.height() * scale * Math.max(1, 1 / aspect))));
    }

    /** Returns the sprite coordinate for each screen coordinate of a centered sprite; -1 outside it. */
    private static int[] mapAxis(int screenLength, int displayLength, int spriteLength, boolean isTiled) {
        int start = Math.floorDiv(screenLength - displayLength, 2);
        return IntStream.range(-start, screenLength - start)
                .map(offset -> isTiled ? Math.floorMod(offset, displayLength) : offset)
                .map(offset -> offset < 0 || offset >= displayLength
                        ? -1
                        : (int) ((2L * offset + 1) * spriteLength / (2L * displayLength)))
                .toArray();
    }

    private static boolean hasOpaqueCorners(Sprite sprite) {
        Composition composition = Composition.of(sprite, 0);
        return IntStream.range(0, 4)
                .allMatch(corner -> Argb.alpha(composition
                                .renderArgb(
                                        composition.getPalette(),
                                        new Rect(
                                                corner % 2 * (sprite.width() - 1),
                                                corner / 2 * (sprite.height() - 1),
                                                1,
                                                1))
                                .get(0, 0))
                        > 0);
    }
}

package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.scene.Degrees;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.BitSet;

/** Renders a stack at any yaw, with the preview's own pixels. All its images have one size and one pivot, and none clips. */
public final class TurntableRenderer {
    /** One pixel for a pivot in the middle of a texel, and one for the outline. */
    private static final int MARGIN = 2;

    /** A session caches the slices of each frame that it has rendered. Above this total, it is replaced. */
    private static final long MAX_CACHED_VOXEL_COUNT = 16 << 20;

    private final ViewDefinition view;
    private final BitSet cachedFrames = new BitSet();
    private PreviewSession session;
    private final Sprite sprite;
    private final ParameterTexts options;
    private final ScreenSettings screen;
    private final int pivotRow;
    private final double pitch;

    /**
     * Uses the spacing, squash, gap fill and outline of {@code options}, which are those of {@link StackView}.
     *
     * @param pitch the degrees above the horizon, up to 90, of an orthographic camera that replaces the squash and the gap fill; 0 for none
     */
    TurntableRenderer(Sprite sprite, ParameterTexts options, double pitch) {
        this.sprite = sprite;
        this.pitch = pitch;
        this.options = options.with(StackView.SPIN, false);
        int radius = StackView.computeRadius(sprite);
        int depth = (int) Math.ceil(radius * (pitch == 0 ? options.get(StackView.SQUASH) : Degrees.sin(pitch)));
        double height = StackSlices.getSliceLayers(sprite).size() * options.get(StackView.SPACING);
        // An even height puts the orthographic camera's center on a pixel corner.
        int rise = pitch == 0
                ? StackView.countRows(sprite, options) - 1
                : 2 * (int) Math.ceil(height * Degrees.cos(pitch) / 2);
        screen = ScreenSettings.DEFAULT.withSize(2 * (radius + MARGIN), 2 * (depth + MARGIN) + rise);
        pivotRow = depth + MARGIN + rise;
        view = pitch == 0 ? new StackView() : new PitchedStackView(pitch, (double) pivotRow / screen.height());
        session = new PreviewSession(view);
    }

    /** Uses the options that are stored in {@code sprite}. */
    public static TurntableRenderer of(Sprite sprite) {
        return of(sprite, 0);
    }

    /** Like {@link #of(Sprite)}, with a camera at {@code pitch} degrees above the horizon, unless that is 0. */
    public static TurntableRenderer of(Sprite sprite, double pitch) {
        return new TurntableRenderer(
                sprite, sprite.getSetting(ViewSettings.SETTING).getViewOptions(new StackView()), pitch);
    }

    /** Returns the smallest screen on which no yaw clips. */
    public ScreenSettings getScreen() {
        return screen;
    }

    /** Returns the position of the bottom slice's pivot in every image. */
    public Point getPivot() {
        return new Point(screen.width() / 2, pivotRow);
    }

    /** Returns the sprite's own indices. A blended pixel has the entry nearest to its frontmost voxel. */
    public IndexedImage renderIndices(int frame, double yaw) {
        limitCache(frame);
        session.render(createRequest(frame, yaw), 0, PlayerInput.NONE, 0);
        return session.toIndexedImage(sprite.transparentIndex());
    }

    /** Returns the blended colors in the variant {@code variantName}, or in the base palette if it is empty. */
    public ArgbImage renderColors(int frame, double yaw, String variantName) {
        limitCache(frame);
        PreviewRequest request = createRequest(frame, yaw);
        return session.render(request.withColors(variantName, request.colorFilter()), 0, PlayerInput.NONE, 0)
                .copyScreenImage();
    }

    /** Returns a renderer of the normals and heights of the images of {@code frame}. */
    public TurntableSurfaceRenderer createSurfaceRenderer(int frame) {
        return new TurntableSurfaceRenderer(sprite, frame, options, pitch);
    }

    PreviewSession getSession() {
        return session;
    }

    private void limitCache(int frame) {
        if (cachedFrames.get(frame)) {
            return;
        }
        long voxelsPerFrame = (long) sprite.width()
                * sprite.height()
                * StackSlices.getSliceLayers(sprite).size();
        if (cachedFrames.cardinality() * voxelsPerFrame >= MAX_CACHED_VOXEL_COUNT) {
            session = new PreviewSession(view);
            cachedFrames.clear();
        }
        cachedFrames.set(frame);
    }

    private PreviewRequest createRequest(int frame, double yaw) {
        ViewSettings settings =
                ViewSettings.DEFAULT.withScreen(screen).withOptions(view, options.withClamped(StackView.YAW, yaw));
        return PreviewRequest.of(sprite)
                .withSettings(settings)
                .withFrame(frame, false)
                .withSubjectOnly(true);
    }
}

package inkstack.scenegraph.preview;

import inkstack.document.Sprite;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * A render request: everything that a preview needs to draw a frame, except time and input.
 *
 * @param subject the sprite or scene being previewed
 * @param settings the view, its options and the screen
 * @param roleSprites other sprites, keyed by the role they fill
 * @param frameIndex the subject's frame; while playing, the tag that contains it loops
 * @param playing whether animations advance
 * @param frameLocked whether the subject stays on its frame while everything else plays, as during a stroke
 * @param variantName a {@link inkstack.color.VariantSelector}; each variant applies to every sprite that has it
 * @param activeSlice the index of the slice to highlight, from the bottom; -1 for none
 * @param subjectOnly whether to draw only the subject, unlit, on a transparent background
 * @param colorFilter maps every ARGB color last, for example to simulate color blindness
 */
public record PreviewRequest(
        PreviewSubject subject,
        ViewSettings settings,
        Map<SpriteRole, Sprite> roleSprites,
        int frameIndex,
        boolean playing,
        boolean frameLocked,
        String variantName,
        int activeSlice,
        boolean subjectOnly,
        IntUnaryOperator colorFilter) {
    static final IntUnaryOperator IDENTITY_FILTER = IntUnaryOperator.identity();

    public PreviewRequest {
        roleSprites = Map.copyOf(roleSprites);
    }

    /** Returns a paused request for frame 0, with the view settings stored in {@code subject}. */
    public static PreviewRequest of(Sprite subject) {
        return of(new PreviewSubject.OfSprite(subject), subject.getSetting(ViewSettings.SETTING));
    }

    /** Returns a paused request with the scene's own view and screen size. */
    public static PreviewRequest of(PreviewSubject.OfScene subject) {
        Scene scene = subject.scene();
        ParameterValues screen = scene.get(SceneProperties.SCREEN);
        ViewSettings settings = ViewSettings.DEFAULT.withView(
                scene.get(SceneProperties.CAMERA).get(CameraProperties.VIEW).getKey());
        return of(
                subject,
                scene.getValues().has(SceneProperties.SCREEN)
                        ? settings.withScreen(settings.screen()
                                .withSize(
                                        screen.get(SceneProperties.SCREEN_WIDTH),
                                        screen.get(SceneProperties.SCREEN_HEIGHT)))
                        : settings);
    }

    private static PreviewRequest of(PreviewSubject subject, ViewSettings settings) {
        return new PreviewRequest(subject, settings, Map.of(), 0, false, false, "", -1, false, IDENTITY_FILTER);
    }

    public boolean isScene() {
        return subject instanceof PreviewSubject.OfScene;
    }

    /**
     * Returns the sprite being previewed.
     *
     * @throws ClassCastException if the subject is a scene
     */
    public Sprite getSprite() {
        return ((PreviewSubject.OfSprite) subject).sprite();
    }

    public PreviewRequest withSettings(ViewSettings newSettings) {
        return new PreviewRequest(
                subject,
                newSettings,
                roleSprites,
                frameIndex,
                playing,
                frameLocked,
                variantName,
                activeSlice,
                subjectOnly,
                colorFilter);
    }

    public PreviewRequest withRoleSprites(Map<SpriteRole, Sprite> newRoleSprites) {
        return new PreviewRequest(
                subject,
                settings,
                newRoleSprites,
                frameIndex,
                playing,
                frameLocked,
                variantName,
                activeSlice,
                subjectOnly,
                colorFilter);
    }

    public PreviewRequest withFrame(int newFrameIndex, boolean newPlaying) {
        return new PreviewRequest(
                subject,
                settings,
                roleSprites,
                newFrameIndex,
                newPlaying,
                frameLocked,
                variantName,
                activeSlice,
                subjectOnly,
                colorFilter);
    }

    public PreviewRequest withColors(String newVariantName, IntUnaryOperator newColorFilter) {
        return new PreviewRequest(
                subject,
                settings,
                roleSprites,
                frameIndex,
                playing,
                frameLocked,
                newVariantName,
                activeSlice,
                subjectOnly,
                newColorFilter);
    }

    public PreviewRequest withActiveSlice(int sliceIndex) {
        return new PreviewRequest(
                subject,
                settings,
                roleSprites,
                frameIndex,
                playing,
                frameLocked,
                variantName,
                sliceIndex,
                subjectOnly,
                colorFilter);
    }

    public PreviewRequest withSubjectOnly(boolean newSubjectOnly) {
        return new PreviewRequest(
                subject,
                settings,
                roleSprites,
                frameIndex,
                playing,
                frameLocked,
                variantName,
                activeSlice,
                newSubjectOnly,
                colorFilter);
    }

    public PreviewRequest withFrameLocked(boolean newFrameLocked) {
        return new PreviewRequest(
                subject,
                settings,
                roleSprites,
                frameIndex,
                playing,
                newFrameLocked,
                variantName,
                activeSlice,
                subjectOnly,
                colorFilter);
    }
}

package inkstack.export;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Outfits;
import inkstack.document.PixelRatio;
import inkstack.document.PresetReferences;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.UserData;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.PaletteLinkEdits;
import inkstack.io.aseprite.FrameNames;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.style.DocumentStyle;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Document data that some formats cannot store. An exporter names those that it drops in {@link
 * Exporter#getUnsupportedFeatures}, and each one that the sprite uses is reported as a loss.
 */
public enum SpriteFeature {
    /** Any timing other than the default, for a format with no timing at all. */
    FRAME_DURATIONS("frame durations"),
    /** Durations that differ, for a target that plays at one speed. */
    UNEQUAL_DURATIONS("per-frame durations"),
    /** Any tag other than one that plays all frames forward. */
    TAGS("tags"),
    PLAY_COUNTS("play counts"),
    PIVOTS("pivots"),
    REGIONS("regions"),
    /** User data text on the sprite, or on a layer, cel, tag or region. */
    USER_DATA("user data texts"),
    FRAME_NAMES("frame names"),
    PIXEL_RATIO("non-square pixel ratios"),
    COLOR_CYCLES("color cycles"),
    Z_INDICES("cel z-indices"),
    FRAMES("several frames"),
    LAYERS("several layers"),
    /** A layer that is not rendered or blends, or a cel that is not opaque. */
    LAYER_SETTINGS("layer visibility, opacity and blend modes"),
    TILESETS("tile sets"),
    OFF_CANVAS_PIXELS("pixels outside the canvas"),
    /** Any tag other than the one that an image's play count becomes. */
    NAMED_TAGS("tags"),
    RAMPS("ramps"),
    VARIANTS("variants"),
    OUTFITS("outfits"),
    /** Cycles other than those of a shared palette. Likewise, {@link #RAMPS} and {@link #VARIANTS} omit shared ones. */
    OWN_CYCLES("color cycles"),
    PALETTE_LINK("a link to a shared palette"),
    STYLE("style settings"),
    EXPORT_PRESETS("export presets"),
    /** A name other than those that new and imported layers get. */
    LAYER_NAMES("layer names"),
    REFERENCE_IMAGE("a reference image"),
    PREVIEW_ROLES("preview roles"),
    POSES("poses"),
    PARTIAL_ALPHA("partly transparent pixels"),
    MANY_COLORS("frames with more than 256 colors"),
    FINE_DURATIONS("durations that are not multiples of 10 ms");

    private final String pluralName;

    SpriteFeature(String pluralName) {
        this.pluralName = pluralName;
    }

    /** The members of {@code features} that {@code sprite} uses. */
    public static Set<SpriteFeature> filterUsed(Set<SpriteFeature> features, Sprite sprite) {
        Set<SpriteFeature> used = EnumSet.noneOf(SpriteFeature.class);
        for (SpriteFeature feature : features) {
            if (feature.isUsedBy(sprite)) {
                used.add(feature);
            }
        }
        return used;
    }

    /** Sends {@code warningSink} one message that names all of {@code lostFeatures}, unless that is empty. */
    public static void reportLosses(Set<SpriteFeature> lostFeatures, Consumer<String> warningSink) {
        if (!lostFeatures.isEmpty()) {
            warningSink.accept(formatNames(lostFeatures) + " cannot be stored in the result, and were left out");
        }
    }

    /** Returns the lowercase names of {@code features}, separated by commas. */
    public static String formatNames(Set<SpriteFeature> features) {
        return features.stream().map(feature -> feature.pluralName).collect(Collectors.joining(", "));
    }

    private boolean isUsedBy(Sprite sprite) {
        return switch (this) {
            case FRAME_DURATIONS ->
                sprite.getFrameCount() > 1
                        && sprite.frames().stream()
                                .anyMatch(frame -> frame.durationMillis() != AnimationFrame.DEFAULT.durationMillis());
            case UNEQUAL_DURATIONS ->
                sprite.frames().stream()
                                .mapToInt(AnimationFrame::durationMillis)
                                .distinct()
                                .count()
                        > 1;
            case TAGS -> sprite.tags().stream().anyMatch(tag -> !PlaybackSequence.isWholeAnimation(tag, sprite));
            case PLAY_COUNTS -> sprite.tags().stream().anyMatch(tag -> tag.repeat() > 0);
            case PIVOTS -> sprite.getPivot().isPresent();
            case REGIONS -> !sprite.regions().isEmpty();
            case USER_DATA ->
                streamUserData(sprite).anyMatch(data -> !data.text().isEmpty());
            case FRAME_NAMES ->
                IntStream.range(0, sprite.getFrameCount())
                        .anyMatch(frame -> FrameNames.findName(sprite, frame).isPresent());
            case PIXEL_RATIO -> !PixelRatio.of(sprite).isSquare();
            case COLOR_CYCLES -> !sprite.colorScheme().cycles().isEmpty();
            case Z_INDICES -> sprite.streamCels().anyMatch(cel -> cel.zIndex() != 0);
            case FRAMES -> sprite.getFrameCount() > 1;
            case LAYERS -> sprite.getAllLayers().size() > 1;
            case LAYER_SETTINGS ->
                sprite.getAllLayers().stream()
                                .anyMatch(layer -> !layer.isRendered()
                                        || layer.opacity() < 255
                                        || layer.blendMode() != BlendMode.NORMAL)
                        || sprite.streamCels().anyMatch(cel -> cel.opacity() < 255);
            case TILESETS -> !sprite.tilesets().isEmpty();
            case OFF_CANVAS_PIXELS -> sprite.streamCels().anyMatch(cel -> hasPixelsOutside(cel, sprite.getBounds()));
            case NAMED_TAGS ->
                sprite.tags().size() > 1
                        || sprite.tags().stream()
                                .anyMatch(tag -> !PlaybackSequence.isWholeAnimation(tag, sprite)
                                        || tag.repeat() == 0
                                        || !tag.name().equals(Tag.DEFAULT_NAME));
            case RAMPS -> !PaletteLinkEdits.getOwnScheme(sprite).ramps().isEmpty();
            case VARIANTS -> !PaletteLinkEdits.getOwnScheme(sprite).variants().isEmpty();
            case OWN_CYCLES -> !PaletteLinkEdits.getOwnScheme(sprite).cycles().isEmpty();
            case PALETTE_LINK -> PaletteLink.find(sprite).isPresent();
            case OUTFITS -> !Outfits.getOutfits(sprite).isEmpty();
            case STYLE -> sprite.settings().contains(DocumentStyle.SETTING);
            case EXPORT_PRESETS -> sprite.settings().getJsonByName().containsKey(PresetReferences.SETTING_NAME);
            case LAYER_NAMES ->
                sprite.getAllLayers().stream().anyMatch(layer -> !layer.name().matches("Background|Layer \\d+"));
            case REFERENCE_IMAGE ->
                !sprite.getSetting(ReferenceImageSettings.SETTING).file().isEmpty();
            case PREVIEW_ROLES ->
                !sprite.getSetting(ViewSettings.SETTING).roles().isEmpty();
            case POSES -> !sprite.getSetting(PoseTable.SETTING).equals(PoseTable.DEFAULT);
            case PARTIAL_ALPHA ->
                streamFrameColors(sprite)
                        .anyMatch(colors -> IntStream.of(colors).anyMatch(Argb::isTranslucent));
            case MANY_COLORS -> streamFrameColors(sprite).anyMatch(colors -> colors.length > Palette.MAX_SIZE);
            case FINE_DURATIONS ->
                sprite.getFrameCount() > 1
                        && sprite.frames().stream().anyMatch(frame -> frame.durationMillis() % 10 != 0);
        };
    }

    private static boolean hasPixelsOutside(Cel cel, Rect canvas) {
        if (canvas.contains(cel.getBounds())) {
            return false;
        }
        Rect opaqueBounds = cel.image().computeOpaqueBounds();
        return !opaqueBounds.isEmpty() && !canvas.contains(opaqueBounds.translate(cel.x(), cel.y()));
    }

    /** Returns the distinct colors of each flattened frame. Transparency counts as one. */
    private static Stream<int[]> streamFrameColors(Sprite sprite) {
        return IntStream.range(0, sprite.getFrameCount()).mapToObj(frame -> {
            EncodableImage image = EncodableImage.of(sprite, frame);
            if (image instanceof EncodableImage.Indexed indexed) {
                int[] colors = indexed.palette().lookupTable(indexed.image().getTransparentIndex());
                return indexed.image().getUsedIndices().stream()
                        .map(index -> colors[index])
                        .distinct()
                        .toArray();
            }
            return IntStream.of(image.colors().getPixels()).distinct().toArray();
        });
    }

    private static Stream<UserData> streamUserData(Sprite sprite) {
        return Stream.of(
                        Stream.of(sprite.userData()),
                        sprite.getAllLayers().stream().map(Layer::userData),
                        sprite.streamCels().map(Cel::userData),
                        sprite.tags().stream().map(Tag::userData),
                        sprite.regions().stream().map(Region::userData))
                .flatMap(Function.identity());
    }
}

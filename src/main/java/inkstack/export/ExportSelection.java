package inkstack.export;

import com.google.gson.annotations.SerializedName;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import java.util.List;
import java.util.Objects;

/**
 * Selects the frames, layers, area, outfit, variants and scale to export.
 *
 * @param tag the tag name; empty for all frames
 * @param layers the layer names; empty for all visible layers
 * @param variant a {@link inkstack.color.VariantSelector}; empty for the base palette
 * @param outfit the outfit name, which applies first; empty for none
 * @param ignoredLayers the names of layers to hide; a sprite need not have them
 * @param frameRange {@code FROM,TO}, inclusive indices from 0; empty for all frames
 * @param crop {@code X,Y,WIDTH,HEIGHT} on the unscaled canvas; empty for the whole canvas
 */
public record ExportSelection(
        @SerializedName("tag") String tag,
        @SerializedName("layers") List<String> layers,
        @SerializedName("variant") String variant,
        @SerializedName("scale") int scale,
        @SerializedName("outfit") String outfit,
        @SerializedName("ignoredLayers") List<String> ignoredLayers,
        @SerializedName("frameRange") String frameRange,
        @SerializedName("crop") String crop) {
    public static final ExportSelection ALL = new ExportSelection("", List.of(), "", 1);

    public ExportSelection {
        Objects.requireNonNull(tag);
        Objects.requireNonNull(variant);
        layers = List.copyOf(layers);
        // A stored preset may lack these fields.
        outfit = Objects.requireNonNullElse(outfit, "");
        ignoredLayers = List.copyOf(Objects.requireNonNullElse(ignoredLayers, List.of()));
        frameRange = Objects.requireNonNullElse(frameRange, "");
        crop = Objects.requireNonNullElse(crop, "");
        if (scale < 1) {
            throw new InvalidRequestException("invalid scale " + scale + "; expected an integer of at least 1");
        }
    }

    /** Creates a selection with no outfit, ignored layers, frame range or crop. */
    public ExportSelection(String tag, List<String> layers, String variant, int scale) {
        this(tag, layers, variant, scale, "", List.of(), "", "");
    }

    public ExportSelection withTag(String newTag) {
        return new ExportSelection(newTag, layers, variant, scale, outfit, ignoredLayers, frameRange, crop);
    }

    public ExportSelection withLayers(List<String> newLayers) {
        return new ExportSelection(tag, newLayers, variant, scale, outfit, ignoredLayers, frameRange, crop);
    }

    public ExportSelection withVariant(String newVariant) {
        return new ExportSelection(tag, layers, newVariant, scale, outfit, ignoredLayers, frameRange, crop);
    }

    public ExportSelection withScale(int newScale) {
        return new ExportSelection(tag, layers, variant, newScale, outfit, ignoredLayers, frameRange, crop);
    }

    public ExportSelection withOutfit(String newOutfit) {
        return new ExportSelection(tag, layers, variant, scale, newOutfit, ignoredLayers, frameRange, crop);
    }

    public ExportSelection withIgnoredLayers(List<String> newIgnoredLayers) {
        return new ExportSelection(tag, layers, variant, scale, outfit, newIgnoredLayers, frameRange, crop);
    }

    public ExportSelection withFrameRange(String newFrameRange) {
        return new ExportSelection(tag, layers, variant, scale, outfit, ignoredLayers, newFrameRange, crop);
    }

    public ExportSelection withCrop(String newCrop) {
        return new ExportSelection(tag, layers, variant, scale, outfit, ignoredLayers, frameRange, newCrop);
    }

    /**
     * Applies the selection.
     *
     * @throws InvalidRequestException if the sprite has no such tag, layer, outfit or variant, or the frame range or
     *     the crop is outside it
     */
    public ExportPart applyTo(ExportPart input) {
        Sprite sprite = input.sprite();
        ExportPart part = input;
        if (!outfit.isEmpty()) {
            part = part.withFieldValue(ExportField.OUTFIT, outfit, SpriteFilters.selectOutfit(sprite, outfit));
        }
        if (!variant.isEmpty()) {
            part = part.withFieldValue(
                    ExportField.VARIANT, variant, SpriteFilters.selectVariant(part.sprite(), variant));
        }
        if (!layers.isEmpty()) {
            Sprite filtered = SpriteFilters.selectLayers(
                    part.sprite(),
                    layers.stream()
                            .flatMap(layer -> SpriteFilters.getLayersByName(sprite, layer).stream())
                            .toList());
            part = part.withSprite(filtered);
        }
        if (!ignoredLayers.isEmpty()) {
            part = part.withSprite(SpriteFilters.hideLayers(part.sprite(), ignoredLayers));
        }
        if (!crop.isBlank()) {
            part = part.withSprite(SpriteFilters.cropSprite(part.sprite(), crop));
        }
        if (!frameRange.isEmpty()) {
            FrameRange range = FrameRange.parse(frameRange, sprite.getFrameCount());
            part = part.withSprite(SpriteFilters.selectFrameRange(part.sprite(), range.from(), range.to()));
        }
        if (!tag.isEmpty()) {
            Tag selectedTag = part.sprite()
                    .findTag(SpriteFilters.getTagByName(sprite, tag).name())
                    .orElseThrow(
                            () -> new InvalidRequestException("tag “" + tag + "” has no frame in the frame range"));
            part = part.withFieldValue(ExportField.TAG, tag, SpriteFilters.selectTag(part.sprite(), selectedTag));
        }
        return scale == 1
                ? part
                : new ExportPart(
                        SpriteFilters.scaleSprite(part.sprite(), scale),
                        part.fieldValues(),
                        part.baseDirectory(),
                        scale,
                        part.extension(),
                        part.input());
    }
}

package inkstack.export;

import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Outfits;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.Tag;
import inkstack.document.edit.SpriteTransforms;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.raster.Rect;
import inkstack.util.Keyed;
import inkstack.util.UniqueNameAllocator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A dimension that a sprite can be split by. Each is a placeholder in an output path template. */
public enum ExportField implements Keyed {
    NAME("name"),
    /** An input's path below the fixed prefix of its glob, without the extension. Outside a project, its name. */
    PATH("path"),
    OUTFIT("outfit"),
    VARIANT("variant"),
    LAYER("layer"),
    /** The index of a stack's slice, from the bottom. */
    SLICE("slice"),
    TAG("tag"),
    FRAME("frame"),
    /** Crops to the region's bounds, over all frames that the part still has. */
    REGION("region");

    /** The variant name that denotes the sprite's base palette. */
    public static final String BASE_VARIANT = "base";

    /** The outfit name used for a sprite without outfits. */
    public static final String DEFAULT_OUTFIT = "default";

    /** The tag name used for a sprite without tags. */
    public static final String DEFAULT_TAG = Tag.DEFAULT_NAME;

    private final String key;

    ExportField(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns whether this field identifies the input file, and not a subset of it. */
    public boolean isInputIdentifier() {
        return this == NAME || this == PATH;
    }

    /** Returns the field that {@code placeholder} names. Only a numeric field accepts digits, as in {@code {frame001}}. */
    public static Optional<ExportField> findByPlaceholder(NameTemplate.Placeholder placeholder) {
        for (ExportField field : values()) {
            if (field.key.equals(placeholder.key())
                    && (placeholder.digits().isEmpty() || field == FRAME || field == SLICE)) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    /** Returns the placeholders of all fields, separated by commas. */
    public static String listPlaceholders() {
        StringJoiner placeholders = new StringJoiner(", ");
        for (ExportField field : values()) {
            placeholders.add(field.getPlaceholder());
        }
        return placeholders.toString();
    }

    public String getPlaceholder() {
        return "{" + getKey() + "}";
    }

    List<ExportPart> split(ExportPart part, UnaryOperator<String> toKey) {
        Sprite sprite = part.sprite();
        List<ExportPart> parts = new ArrayList<>();
        UniqueNameAllocator nameAllocator = new UniqueNameAllocator(toKey);
        BiConsumer<String, Sprite> addPart = (value, filteredSprite) ->
                parts.add(part.withFieldValue(this, nameAllocator.allocateName(value), filteredSprite));
        switch (this) {
            case NAME -> parts.add(part);
            case PATH -> parts.add(part.withPath(part.getName()));
            case OUTFIT -> {
                if (Outfits.getOutfits(sprite).isEmpty()) {
                    addPart.accept(DEFAULT_OUTFIT, sprite);
                }
                Outfits.getNames(sprite)
                        .forEach(name -> addPart.accept(name, SpriteFilters.selectOutfit(sprite, name)));
            }
            case VARIANT -> {
                if (sprite.colorScheme().findVariant(BASE_VARIANT).isEmpty()) {
                    addPart.accept(BASE_VARIANT, SpriteFilters.selectVariant(sprite, BASE_VARIANT));
                }
                sprite.colorScheme()
                        .variants()
                        .forEach(variant ->
                                addPart.accept(variant.name(), SpriteFilters.selectVariant(sprite, variant.name())));
            }
            case LAYER -> SpriteFilters.forEachVisibleLayer(sprite, addPart);
            case SLICE -> {
                Sprite stack = BackgroundLayerConversion.withUnusedTransparentIndex(sprite);
                for (Layer slice : StackSlices.getSliceLayers(stack)) {
                    addPart.accept(Integer.toString(parts.size()), stack.withLayers(List.of(slice)));
                }
            }
            case REGION -> {
                for (Region region : sprite.regions()) {
                    Rect bounds = SpriteFilters.computeRegionBounds(region, 0, sprite.getFrameCount() - 1);
                    if (!bounds.isEmpty()) {
                        addPart.accept(
                                region.name(),
                                SpriteTransforms.resizeCanvas(sprite.withRegions(List.of(region)), bounds));
                    }
                }
            }
            case TAG -> {
                if (sprite.tags().isEmpty()) {
                    addPart.accept(DEFAULT_TAG, sprite);
                }
                sprite.tags().forEach(tag -> addPart.accept(tag.name(), SpriteFilters.selectTag(sprite, tag)));
            }
            case FRAME ->
                IntStream.range(0, sprite.getFrameCount())
                        .forEach(frame -> addPart.accept(
                                Integer.toString(frame), SpriteFilters.selectFrames(sprite, frame, frame)));
        }
        if (parts.isEmpty() && this != REGION) {
            throw new InvalidRequestException("no layer is visible; expected at least 1 to split by " + key);
        }
        return parts;
    }
}

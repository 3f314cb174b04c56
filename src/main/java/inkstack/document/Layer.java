package inkstack.document;

import inkstack.color.BlendMode;
import inkstack.raster.IndexedImage;
import inkstack.util.Keyed;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An image layer, a tilemap layer, or a group of layers.
 *
 * @param id unique within the sprite
 * @param opacity from 0 to 255
 * @param tilesetId the tileset of a tilemap layer; otherwise {@link #NO_TILESET}
 * @param children the layers of a group, bottom first
 */
public record Layer(
        int id,
        String name,
        Kind kind,
        Set<Flag> flags,
        int opacity,
        BlendMode blendMode,
        int tilesetId,
        CelTrack cels,
        List<Layer> children,
        UserData userData) {
    /** The {@code tilesetId} of image layers and groups. */
    public static final int NO_TILESET = -1;

    /** The layer type. The ordinals are the {@code .aseprite} type numbers. */
    public enum Kind {
        IMAGE,
        GROUP,
        TILEMAP
    }

    /** A boolean layer property. A new layer has none. */
    public enum Flag implements Keyed {
        HIDDEN("hidden"),
        LOCKED("locked"),
        POSITION_LOCKED("position-locked"),
        /** The layer's images have no transparent index. */
        BACKGROUND("background"),
        /** New frames link to the previous cel. */
        CONTINUOUS("continuous"),
        COLLAPSED("collapsed"),
        /** A reference image: displayed on the canvas, but never flattened or exported. */
        REFERENCE("reference"),
        /** A group whose layers blend only with each other, even at full opacity. */
        ISOLATED("isolated"),
        /** An image layer whose lightness raises or lowers the sprite's surface. It is never flattened with the colors. */
        HEIGHT("height");

        private final String key;

        Flag(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /** Stores unmodifiable copies of {@code flags} and {@code children}. */
    public Layer {
        flags = Set.copyOf(flags);
        children = List.copyOf(children);
    }

    /** Returns an image layer with no cels. */
    public static Layer createImageLayer(int id, String name) {
        return createEmpty(id, name, Kind.IMAGE, NO_TILESET);
    }

    /** Returns a group of {@code children}, bottom first. */
    public static Layer createGroup(int id, String name, List<Layer> children) {
        return createEmpty(id, name, Kind.GROUP, NO_TILESET).withChildren(children);
    }

    /** Returns a tilemap layer with no cels. */
    public static Layer createTilemapLayer(int id, String name, int tilesetId) {
        return createEmpty(id, name, Kind.TILEMAP, tilesetId);
    }

    private static Layer createEmpty(int id, String name, Kind kind, int tilesetId) {
        return new Layer(
                id, name, kind, Set.of(), 255, BlendMode.NORMAL, tilesetId, CelTrack.EMPTY, List.of(), UserData.NONE);
    }

    public boolean isGroup() {
        return kind == Kind.GROUP;
    }

    /**
     * Returns whether the layer is included in the flattened image, provided that its ancestors are: it is neither
     * hidden nor auxiliary.
     */
    public boolean isRendered() {
        return !hasFlag(Flag.HIDDEN) && !isAuxiliary();
    }

    /** Returns whether this is a reference or Height layer, neither of which is part of the sprite's colors. */
    public boolean isAuxiliary() {
        return hasFlag(Flag.REFERENCE) || hasFlag(Flag.HEIGHT);
    }

    /** Returns whether this is a group whose layers are flattened before they blend with the layers below it. */
    public boolean isIsolatedGroup() {
        return isGroup() && (opacity < 255 || blendMode != BlendMode.NORMAL || hasFlag(Flag.ISOLATED));
    }

    /** Returns whether {@code flag} is set on this layer itself, regardless of its ancestors. */
    public boolean hasFlag(Flag flag) {
        return flags.contains(flag);
    }

    /** Returns whether any of this layer's own cels has {@linkplain IndexedImage#hasTrueColor true colors}. */
    public boolean hasTrueColor() {
        return cels.hasTrueColor();
    }

    /** Returns the cel in a frame, or null if there is none. */
    public @Nullable Cel getCel(int frame) {
        return cels.get(frame);
    }

    /** Returns a layer with {@code flag} set or cleared; this instance if it is unchanged. */
    public Layer withFlag(Flag flag, boolean enabled) {
        if (hasFlag(flag) == enabled) {
            return this;
        }
        Set<Flag> newFlags = new HashSet<>(flags);
        if (enabled) {
            newFlags.add(flag);
        } else {
            newFlags.remove(flag);
        }
        return new Layer(id, name, kind, newFlags, opacity, blendMode, tilesetId, cels, children, userData);
    }

    /** Returns a copy with another id. */
    public Layer withId(int newId) {
        return new Layer(newId, name, kind, flags, opacity, blendMode, tilesetId, cels, children, userData);
    }

    /** Returns a renamed copy. */
    public Layer withName(String newName) {
        return new Layer(id, newName, kind, flags, opacity, blendMode, tilesetId, cels, children, userData);
    }

    /** Returns a copy with another blend mode and opacity, from 0 to 255. */
    public Layer withBlending(BlendMode newBlendMode, int newOpacity) {
        return new Layer(id, name, kind, flags, newOpacity, newBlendMode, tilesetId, cels, children, userData);
    }

    /**
     * Returns a tilemap layer with that tileset, or an image layer for {@link #NO_TILESET}. The caller must convert the
     * cels.
     */
    public Layer withTileset(int newTilesetId) {
        return new Layer(
                id,
                name,
                newTilesetId == NO_TILESET ? Kind.IMAGE : Kind.TILEMAP,
                flags,
                opacity,
                blendMode,
                newTilesetId,
                cels,
                children,
                userData);
    }

    /** Returns a copy with all cels replaced. */
    public Layer withCels(CelTrack newCels) {
        return new Layer(id, name, kind, flags, opacity, blendMode, tilesetId, newCels, children, userData);
    }

    /** Returns a copy with a cel, and the cels linked to it, replaced; see {@link CelTrack#withCel}. */
    public Layer withCel(int frame, @Nullable Cel cel) {
        return withCels(cels.withCel(frame, cel));
    }

    /** Returns a copy with other child layers, bottom first. */
    public Layer withChildren(List<Layer> newChildren) {
        return new Layer(id, name, kind, flags, opacity, blendMode, tilesetId, cels, newChildren, userData);
    }

    /** Returns a copy with other user data. */
    public Layer withUserData(UserData newUserData) {
        return new Layer(id, name, kind, flags, opacity, blendMode, tilesetId, cels, children, newUserData);
    }
}

package inkstack.scenegraph.asset;

import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;

/** What a sprite depicts, as every view infers it from transparency and structure. */
public enum SpriteKind {
    /** A figure or a prop with a silhouette, at any size. */
    CHARACTER,
    /** A small image that reaches its edges, so that it repeats without gaps. */
    TILE,
    /** A tile or block that has a 2:1 diamond at its bottom. */
    DIMETRIC_TILE,
    HEXAGONAL_TILE,
    /** A level, a backdrop or a sheet of many parts. */
    MAP,
    STACK;

    /** The maximum number of cells of the sprite's own grid that a tile spans along a side. */
    private static final int MAX_TILE_CELLS = 4;

    private static final int MAX_CHARACTER_ASPECT_RATIO = 7;

    /** The first rule that applies decides. The cost is proportional to the pixels of one frame, so retain the result. */
    public static SpriteKind classify(Sprite sprite) {
        if (SpriteStacks.isStack(sprite)) {
            return STACK;
        }
        Silhouette silhouette = new Silhouette(Composition.of(sprite, 0).renderArgb());
        boolean hasPoses = sprite.getSetting(PoseTable.SETTING).defaultFacing() != null
                || AnimationSet.of(sprite).getAnimations().stream()
                        .anyMatch(animation -> animation.getPose().state() != null);
        if (hasPoses && !silhouette.isFullyOpaque()) {
            return CHARACTER;
        }
        if (sprite.getAllLayers().stream().anyMatch(layer -> layer.kind() == Layer.Kind.TILEMAP)) {
            return MAP;
        }
        boolean isTileSized = sprite.width() <= MAX_TILE_CELLS * sprite.grid().width()
                && sprite.height() <= MAX_TILE_CELLS * sprite.grid().height();
        if (silhouette.reachesEdges()) {
            return isTileSized ? TILE : MAP;
        }
        if (silhouette.hasDiamondBase()) {
            return DIMETRIC_TILE;
        }
        if (silhouette.isHexagon()) {
            return HEXAGONAL_TILE;
        }
        if (isTileSized) {
            return CHARACTER;
        }
        boolean isStrip = Math.max(sprite.width(), sprite.height())
                > MAX_CHARACTER_ASPECT_RATIO * Math.min(sprite.width(), sprite.height());
        // The frames of an explosion are fragmented too.
        boolean isSheet = sprite.getFrameCount() == 1 && (isStrip || silhouette.isFragmented());
        return isSheet || silhouette.isPanorama() || silhouette.isAlignedToGrid(sprite.grid()) ? MAP : CHARACTER;
    }
}

package inkstack.scenegraph.preview.views;

import inkstack.document.Sprite;
import inkstack.scenegraph.asset.SpriteKind;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.util.Keyed;
import java.util.Optional;

/** What the previewed sprite is in the dimetric view. */
enum DimetricRole implements Keyed {
    AUTO("auto"),
    TILE("tile"),
    BLOCK("block"),
    WALL("wall"),
    CHARACTER("actor"),
    MAP("map");

    private final String key;

    DimetricRole(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns the selected role, or infers one if that is {@link #AUTO}, or {@link #MAP} for a sprite that has no dimetric layer. */
    static DimetricRole resolveRole(ViewContext context) {
        DimetricRole selected = context.getOptions().get(DimetricView.AS);
        Sprite sprite = context.getSubject();
        if (selected != AUTO && selected != MAP) {
            return selected;
        }
        if (!DimetricMap.listLayers(sprite).isEmpty()) {
            return MAP;
        }
        SpriteKind kind = context.classifySubject();
        if (kind == SpriteKind.STACK) {
            return CHARACTER;
        }
        // A tile that is not drawn yet has only the proportions of a diamond.
        if (context.getOptions().has(DimetricView.FIELD)
                || (sprite.width() == 2 * sprite.height() && sprite.tags().isEmpty())) {
            return TILE;
        }
        if (kind != SpriteKind.DIMETRIC_TILE
                || context.findRoleSprite(SpriteRole.FLOOR).isPresent()) {
            return CHARACTER;
        }
        return DimetricBlocks.computeRise(sprite, sprite.width()) > sprite.width() / 8 ? BLOCK : TILE;
    }

    /** Returns the sprite that fills the slot of {@code role}, which is the subject if this role selects that slot. */
    Optional<Sprite> findSprite(ViewContext context, SpriteRole role) {
        return context.findSlotSprite(getSlot(), role);
    }

    String getSlot() {
        return switch (this) {
            case TILE, BLOCK -> SpriteRole.FLOOR.getKey();
            case WALL -> SpriteRole.WALL.getKey();
            case CHARACTER, AUTO -> SpriteRole.HERO.getKey();
            case MAP -> key;
        };
    }
}

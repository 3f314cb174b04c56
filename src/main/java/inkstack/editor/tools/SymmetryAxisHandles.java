package inkstack.editor.tools;

import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.Viewport;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.SubpixelPoint;
import inkstack.paint.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The drag handles at the ends of the symmetry axes. */
public final class SymmetryAxisHandles {
    /** A handle at {@code position}, in sprite pixels; {@code vertical} if it belongs to the vertical axis. */
    public record Handle(SubpixelPoint position, boolean vertical) {}

    private final ToolManager toolManager;
    private final EditorDocument document;

    SymmetryAxisHandles(ToolManager toolManager, EditorDocument document) {
        this.document = document;
        this.toolManager = toolManager;
    }

    /**
     * Returns the handles, positioned just outside the canvas, or at the viewport's edge if the canvas extends beyond
     * it.
     */
    public List<Handle> getHandles() {
        Sprite sprite = document.getSprite();
        Symmetry symmetry = SymmetrySettings.getSymmetry(sprite);
        Viewport viewport = document.getViewport().get();
        double radius = toolManager.getHandleRadius(document);
        List<Handle> handles = new ArrayList<>();
        if (symmetry.mirrorsX()) {
            handles.add(new Handle(
                    new SubpixelPoint(symmetry.doubledX() / 2.0, Math.max(-2 * radius, viewport.toSpriteY(0) + radius)),
                    true));
            handles.add(new Handle(
                    new SubpixelPoint(
                            symmetry.doubledX() / 2.0,
                            Math.min(sprite.height() + 2 * radius, viewport.toSpriteY(viewport.height()) - radius)),
                    true));
        }
        if (symmetry.mirrorsY()) {
            handles.add(new Handle(
                    new SubpixelPoint(Math.max(-2 * radius, viewport.toSpriteX(0) + radius), symmetry.doubledY() / 2.0),
                    false));
            handles.add(new Handle(
                    new SubpixelPoint(
                            Math.min(sprite.width() + 2 * radius, viewport.toSpriteX(viewport.width()) - radius),
                            symmetry.doubledY() / 2.0),
                    false));
        }
        return toolManager.getSelectedTool().get().hasTrait(ToolDescriptor.Trait.SYMMETRY) && viewport.width() > 0
                ? handles
                : List.of();
    }

    public Optional<Handle> findHandleAt(PointerState pointer) {
        return getHandles().stream()
                .filter(handle -> handle.position.distanceTo(pointer.getPosition())
                        <= 1.4 * toolManager.getHandleRadius(document))
                .findFirst();
    }

    Gesture beginDrag(Handle handle) {

        Sprite sprite = document.getSprite();
        SymmetrySettings initialSettings = sprite.getSetting(SymmetrySettings.SETTING);
        return GestureFactory.of(
                pointer -> document.setViewSetting(
                        SymmetrySettings.SETTING,
                        handle.vertical
                                ? initialSettings.withOffsets(
                                        (int) Math.round(2 * pointer.x()) - sprite.width(), initialSettings.offsetY())
                                : initialSettings.withOffsets(
                                        initialSettings.offsetX(),
                                        (int) Math.round(2 * pointer.y()) - sprite.height())),
                () -> {},
                () -> document.setViewSetting(SymmetrySettings.SETTING, initialSettings));
    }
}

package inkstack.ui.modeling;

import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.editor.Editor;
import inkstack.modeling.solid.DrawnViews;
import inkstack.operation.stack.SolidOperations;
import inkstack.ui.widgets.Widgets;
import inkstack.util.ObjectIdentity;
import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Shows the solid of the active sprite's views, and follows each stroke. */
final class SolidPanel extends JPanel {
    private static final long serialVersionUID = 1;

    /** What the solid depends on. The sprite is null until one has been shown. */
    private record Source(@Nullable Sprite sprite, int frame, String variant) {}

    private final transient Editor editor;
    private final SolidPreview preview;
    private transient Source displayedSource = new Source(null, 0, "");

    SolidPanel(Editor editor) {
        super(new MigLayout("insets 4 8 8 8, fill, wrap 1, gapy 4", "[0:0:, fill]", "[0:160:, grow, fill][]"));
        this.editor = editor;
        preview = new SolidPreview(editor);
        add(preview);
        add(Widgets.withName(
                Widgets.createButton("Make Stack", () -> editor.getCommands().run(SolidOperations.FROM_VIEWS.getId())),
                "Make Stack"));
        editor.onChange(this::updateSolid);
        editor.getPlayingFrame().onChange(this::updateSolid);
        editor.getDisplayOptions().getVariant().onChange(this::updateSolid);
        addHierarchyListener(_ -> updateSolid());
    }

    private void updateSolid() {
        Sprite sprite = editor.getSprite();
        // The displayed selector may name variants of other open sprites.
        List<String> variantNames = editor.getDisplayOptions().getVariantNames(sprite);
        Source source = new Source(
                sprite, editor.getDisplayedFrame(), sprite.colorScheme().formatSelector(variantNames));
        boolean isCurrent = ObjectIdentity.isSame(sprite, displayedSource.sprite())
                && source.frame() == displayedSource.frame()
                && source.variant().equals(displayedSource.variant());
        if (!isCurrent && isShowing() && DrawnViews.definesSolid(sprite)) {
            displayedSource = source;
            preview.showStack(() ->
                    SpriteRecoloring.applyVariant(DrawnViews.buildFrame(sprite, source.frame()), source.variant()));
        }
    }
}

package inkstack.ui.preview;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Sprite;
import inkstack.parameter.ParameterTexts;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.views.StackView;
import inkstack.scenegraph.preview.views.TurntableRenderer;
import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JPanel;

/** A small live preview of a rotating stack, for dialogs and panels. It does not render while hidden. */
public final class TurntablePreview extends JPanel {
    private static final long serialVersionUID = 1;

    private final PreviewViewport viewport = new PreviewViewport("Turning preview");

    public TurntablePreview() {
        super(new BorderLayout());
        add(viewport);
        setPreferredSize(UIScale.scale(new Dimension(200, 160)));
    }

    /** Displays the sprite's slices, using the spacing and squash stored in its view settings. */
    public void setSprite(Sprite sprite, int frame) {
        ViewDefinition view = new StackView();
        ViewSettings storedSettings = sprite.getSetting(ViewSettings.SETTING);
        ParameterTexts options =
                storedSettings.getViewOptions(view).with(StackView.SPIN, true).with(StackView.SCENE, "plain");
        PreviewRequest request = PreviewRequest.of(sprite)
                .withSettings(ViewSettings.DEFAULT
                        .withScreen(TurntableRenderer.of(sprite)
                                .getScreen()
                                .withScaling(ScreenSettings.Scaling.VARIABLE_WIDTH))
                        .withView(view.getId())
                        .withOptions(view, options))
                .withFrame(frame, true);
        viewport.getScheduler().setRequest(_ -> request, true);
    }
}

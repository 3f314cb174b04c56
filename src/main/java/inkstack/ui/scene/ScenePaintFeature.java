package inkstack.ui.scene;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.editor.ObservableProperty;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.SceneTool;
import inkstack.editor.scene.SceneView;
import inkstack.editor.scene.SurfacePainter;
import inkstack.editor.tools.TexelTool;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.editor.tools.ToolOptions;
import inkstack.paint.Brush;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Widgets;
import java.awt.GridLayout;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Adds the pencil, eraser, eyedropper and bucket to the scene editor, with their color and size. */
public final class ScenePaintFeature {
    private static final int SWATCH_SIZE = 16;
    private static final int PALETTE_COLUMN_COUNT = 16;

    private final SceneWorkspace workspace;
    private final SurfacePainter painter;

    private record PaintTool(SurfacePainter painter, TexelTool texelTool) implements SceneTool {
        @Override
        public @Nullable Gesture press(SceneView view, PointerState pointer) {
            return painter.beginStroke(texelTool, pixel -> view.pickSurface(pixel.x(), pixel.y()), pointer);
        }

        @Override
        public String getHint() {
            return switch (texelTool) {
                case PENCIL -> "Drag on a surface to draw on its sprite.";
                case ERASER -> "Drag on a surface to erase its sprite.";
                case BUCKET -> "Click a surface to fill an area of its sprite.";
                case EYEDROPPER -> "Click a surface to pick its color and palette.";
            };
        }
    }

    private ScenePaintFeature(SceneWorkspace workspace) {
        this.workspace = workspace;
        painter = new SurfacePainter(workspace.getEditor());
    }

    public static void install(SceneWorkspace workspace) {
        ScenePaintFeature feature = new ScenePaintFeature(workspace);
        for (ToolDescriptor descriptor :
                ToolManager.of(workspace.getEditor()).getDescriptors().get()) {
            TexelTool.findTool(descriptor)
                    .ifPresent(tool -> workspace.addTool(
                            "sprite-" + descriptor.id(),
                            "Sprite " + descriptor.label(),
                            "sprite-" + descriptor.id(),
                            "shift " + descriptor.shortcuts().getFirst(),
                            new PaintTool(feature.painter, tool)));
        }
        workspace.addToolbarItem(feature::createOptions);
    }

    private JComponent createOptions() {
        ToolOptions options = ToolManager.of(workspace.getEditor()).getOptions();
        JButton colorButton = Widgets.withName(new JButton("Color"), "Paint color");
        colorButton.setRequestFocusEnabled(false);
        colorButton.addActionListener(_ -> createPalettePopup().show(colorButton, 0, colorButton.getHeight()));
        painter.getColor().bind(color -> colorButton.setIcon(createSwatchIcon(color)));
        JComponent brushSize = createSizeRow("Paint size", options.brushSize);
        JComponent eraserSize = createSizeRow("Erase size", options.eraserSize);
        JPanel panel = new JPanel(new MigLayout("insets 0, gapx 6, hidemode 3"));
        panel.add(colorButton);
        panel.add(brushSize);
        panel.add(eraserSize);
        workspace.getTool().bind(tool -> {
            TexelTool texelTool = tool instanceof PaintTool paintTool ? paintTool.texelTool() : null;
            panel.setVisible(texelTool != null);
            colorButton.setVisible(texelTool != TexelTool.ERASER);
            brushSize.setVisible(texelTool == TexelTool.PENCIL);
            eraserSize.setVisible(texelTool == TexelTool.ERASER);
        });
        return panel;
    }

    private static JComponent createSizeRow(String name, ObservableProperty<Integer> size) {
        JPanel row = new JPanel(new MigLayout("insets 0, gapx 4"));
        row.add(new JLabel("Size"));
        row.add(Widgets.createSpinner(name, size, 1, Brush.MAX_SIZE), "w 60!");
        return row;
    }

    private JPopupMenu createPalettePopup() {
        JPopupMenu popup = new JPopupMenu();
        JPanel swatches = new JPanel(new GridLayout(0, PALETTE_COLUMN_COUNT));
        Palette palette = painter.getPalette().or(this::findScenePalette).orElse(Palette.of(Argb.BLACK, Argb.WHITE));
        Arrays.stream(palette.toArray()).distinct().forEach(color -> {
            JButton button = Widgets.withName(new JButton(createSwatchIcon(color)), "#" + Argb.toHex(color));
            button.setToolTipText(button.getName());
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            button.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 1,1,1,1");
            button.addActionListener(_ -> {
                painter.getColor().set(color);
                popup.setVisible(false);
            });
            swatches.add(button);
        });
        popup.add(swatches);
        return popup;
    }

    /** Returns the palette of the first sprite in the scene. */
    private Optional<Palette> findScenePalette() {
        return workspace.getActiveView().stream()
                .flatMap(view -> view.getWorld().getNodes().stream())
                .flatMap(node -> node.getMaterials().stream())
                .filter(material -> material.hasSprite() && material.getAsset().getError() == null)
                .findFirst()
                .map(material -> material.getAsset().getSprite().palette());
    }

    private static Icon createSwatchIcon(int color) {
        return SwatchPainter.createSwatchIcon(SWATCH_SIZE, SWATCH_SIZE, () -> color);
    }
}

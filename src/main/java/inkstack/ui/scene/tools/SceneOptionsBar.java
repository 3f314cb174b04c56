package inkstack.ui.scene.tools;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.editor.ObservableProperty;
import inkstack.editor.scene.SceneTool;
import inkstack.editor.scene.tools.AssetCatalog;
import inkstack.editor.scene.tools.BoxStyle;
import inkstack.editor.scene.tools.CuboidTool;
import inkstack.editor.scene.tools.RoadTool;
import inkstack.editor.scene.tools.TerrainEdits;
import inkstack.editor.scene.tools.TerrainTool;
import inkstack.editor.scene.tools.WallTool;
import inkstack.scenegraph.NodeProperties;
import inkstack.ui.scene.SceneWorkspace;
import inkstack.ui.widgets.PaintedIcon;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The part of the bar above the viewport that shows the options of the current tool. */
final class SceneOptionsBar {
    private static final List<Double> HEIGHTS = List.of(0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0);
    private static final int SWATCH_SIZE = 22;

    private final SceneWorkspace workspace;
    private final AssetCatalog catalog;
    private final List<SceneTool> tools = new ArrayList<>();

    SceneOptionsBar(SceneWorkspace workspace, AssetCatalog catalog) {
        this.workspace = workspace;
        this.catalog = catalog;
    }

    /** Returns {@code tool}. */
    SceneTool addTool(SceneTool tool) {
        tools.add(tool);
        return tool;
    }

    JComponent createComponent() {
        JPanel container = new JPanel(new MigLayout("insets 0 10 0 0, hidemode 3"));
        for (SceneTool tool : tools) {
            JPanel panel = new JPanel(new MigLayout("insets 0, gapx 4"));
            switch (tool) {
                case TerrainTool terrainTool -> addTerrainOptions(panel, terrainTool);
                case RoadTool roadTool -> {
                    panel.add(new JLabel("Width"));
                    panel.add(Widgets.createSpinner(
                            "Road width in tiles", roadTool.getWidthCells(), 1, RoadTool.MAX_WIDTH_CELLS));
                }
                case WallTool wallTool -> addHeightOption(panel, "Wall height", wallTool.getHeight(), HEIGHTS);
                case CuboidTool boxTool -> addBoxOptions(panel, boxTool);
                default -> throw new IllegalArgumentException("tool has no options: " + tool);
            }
            container.add(panel);
            workspace.getTool().bind(current -> panel.setVisible(current.equals(tool)));
        }
        return container;
    }

    private void addTerrainOptions(JPanel panel, TerrainTool tool) {
        for (TerrainEdits.Mode mode : TerrainEdits.Mode.values()) {
            JToggleButton button = Widgets.withName(new JToggleButton(mode.getLabel()), mode.getLabel() + " terrain");
            button.setRequestFocusEnabled(false);
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            button.addActionListener(_ -> {
                tool.getMode().set(mode);
                button.setSelected(true);
            });
            tool.getMode().bind(current -> button.setSelected(current == mode));
            panel.add(button);
        }
        JButton cliffButton = Widgets.createButton(
                "Texture Cliffs",
                () -> workspace.getEditor().getCommands().run(SceneToolsFeature.TEXTURE_CLIFFS_COMMAND_ID));
        cliffButton.setToolTipText("Cover all cliffs with the tiles selected in the Assets panel");
        panel.add(cliffButton, "gapleft 8");
    }

    private static void addHeightOption(
            JPanel panel, String name, ObservableProperty<Double> height, List<Double> choices) {
        panel.add(new JLabel("Height"));
        panel.add(Widgets.createComboBox(
                name,
                height,
                choices,
                value -> value == CuboidTool.AUTOMATIC_HEIGHT ? "Auto" : NodeProperties.EXTRUDE.format(value)));
    }

    private void addBoxOptions(JPanel panel, CuboidTool tool) {
        addHeightOption(
                panel,
                "Box height",
                tool.getHeight(),
                Stream.concat(Stream.of(CuboidTool.AUTOMATIC_HEIGHT), HEIGHTS.stream())
                        .toList());
        for (BoxStyle.Face face : BoxStyle.Face.values()) {
            JToggleButton button = Widgets.withName(new JToggleButton(face.getLabel()), face.getLabel() + " texture");
            button.setRequestFocusEnabled(false);
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            button.setToolTipText("Use the selected tiles for the "
                    + face.getLabel().toLowerCase(Locale.ROOT) + " of new and selected boxes");
            Runnable updateButton = () -> {
                button.setSelected(tool.getAssignedStyle().get().textures().containsKey(face));
                if (workspace.getTool().get().equals(tool)) {
                    button.setIcon(createSwatch(tool.computeStyle().textures().get(face)));
                }
            };
            button.addActionListener(_ -> {
                workspace
                        .getActiveView()
                        .ifPresent(view -> workspace
                                .getEditor()
                                .getStatus()
                                .runReportingErrors(() -> tool.assignFace(view.getDocument(), face)));
                updateButton.run();
            });
            List.of(tool.getAssignedStyle(), catalog.getSelection(), workspace.getTool())
                    .forEach(property -> property.onChange(updateButton));
            updateButton.run();
            panel.add(button);
        }
        JButton resetButton = Widgets.createIconButton(
                "close",
                "Take all faces from the selection again",
                () -> tool.getAssignedStyle().set(BoxStyle.NONE));
        tool.getAssignedStyle()
                .bind(style -> resetButton.setEnabled(!style.textures().isEmpty()));
        panel.add(resetButton);
    }

    private static Icon createSwatch(BoxStyle.@Nullable Texture texture) {
        BufferedImage image = texture == null
                ? null
                : PixelArtGraphics.toBufferedImage(texture.sheet().cropImage(texture.area()));
        return new PaintedIcon(SWATCH_SIZE, (graphics, bounds) -> {
            if (image == null) {
                PixelArtGraphics.paintCheckerboard(graphics, bounds);
            } else {
                PixelArtGraphics.paintFitted(graphics, image, bounds, false);
            }
        });
    }
}

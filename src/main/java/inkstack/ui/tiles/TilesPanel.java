package inkstack.ui.tiles;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.document.TerrainSet;
import inkstack.document.Tileset;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.tiles.TileBrush;
import inkstack.editor.tiles.TilemapTool;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The Tiles panel: the tile tools, and the active tileset's tiles or a terrain's live test map. */
final class TilesPanel extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient Editor editor;
    private final transient ObservableProperty<Boolean> showTestMap = new ObservableProperty<>(false);
    private final ImagePreviewPanel testMapView = Widgets.withName(new ImagePreviewPanel(80, 40), "Test map");
    private final JScrollPane tilesPane;
    private final JButton tilesetButton = Widgets.withName(Widgets.createButton("", this::showTilesetMenu), "Tile set");
    private final JToggleButton testToggle =
            Widgets.createIconToggle("tile-test", "Show the terrain's test map", showTestMap);

    TilesPanel(Editor editor) {
        super(new MigLayout("insets 2 6 6 6, fill, wrap 1, gap 0 2, hidemode 3", "[grow, fill]", "[][][grow, fill]"));
        this.editor = editor;
        tilesPane = Widgets.createScrollPane(new TilePalette(editor));
        tilesPane.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_AS_NEEDED);
        tilesetButton.putClientProperty(
                FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        tilesetButton.setIcon(Icons.getIcon("chevron-down"));
        tilesetButton.setHorizontalAlignment(SwingConstants.LEADING);
        tilesetButton.setToolTipText("Select the tileset and terrain");
        JPanel header = new JPanel(new MigLayout("insets 0, gap 0, fillx, hidemode 3"));
        header.add(tilesetButton, "w 0:0:, growx, pushx");
        header.add(testToggle);
        header.add(Widgets.createIconButton("plus", "Add a tile", this::showAddTileMenu));
        Stream.of("tiles.edit", "tiles.delete").forEach(id -> header.add(createCommandButton(id)));
        JPanel tools = new JPanel(new MigLayout("insets 0, gap 0, fillx"));
        Stream.of(TilemapTool.values()).forEach(tool -> tools.add(createCommandButton("tool." + tool.getIcon())));
        tools.add(new JLabel(), "pushx");
        Stream.of("flip-x", "flip-y", "turn").forEach(id -> tools.add(createCommandButton("tiles." + id)));
        add(header, "wmin 0");
        add(tools, "wmin 0");
        add(tilesPane, "hmin 40");
        add(testMapView, "hmin 40, pushy, grow");
        editor.onChange(this::updateContent);
        showTestMap.onChange(this::updateContent);
        updateContent();
    }

    private JComponent createCommandButton(String id) {
        return Widgets.createCommandButton(editor, id);
    }

    private void updateContent() {
        Optional<TerrainSet> terrain = getBrush().getTerrain();
        boolean testMapVisible = showTestMap.get() && terrain.isPresent();
        testToggle.setVisible(terrain.isPresent());
        tilesPane.setVisible(!testMapVisible);
        testMapView.setVisible(testMapVisible);
        getBrush().getTileset().ifPresent(tileset -> {
            tilesetButton.setText(tileset.name()
                    + terrain.map(selectedTerrain -> " · " + selectedTerrain.name())
                            .orElse(""));
            if (testMapVisible) {
                testMapView.setImage(TerrainDialog.renderTestMap(tileset, terrain.get(), editor.getDisplayedPalette()));
            }
        });
    }

    private void showTilesetMenu() {
        JPopupMenu menu = new JPopupMenu();
        for (Tileset tileset : editor.getSprite().tilesets()) {
            menu.add(createCheckItem(
                    tileset.name() + "  " + tileset.getTileWidth() + "×" + tileset.getTileHeight(),
                    getBrush()
                            .getTileset()
                            .filter(current -> current.id() == tileset.id())
                            .isPresent(),
                    () -> getBrush().selectTileset(tileset.id())));
        }
        List<TerrainSet> terrains = getBrush().getTerrains();
        for (int i = 0; i < terrains.size(); i++) {
            int terrainIndex = i;
            if (i == 0) {
                menu.addSeparator();
            }
            menu.add(createCheckItem(
                    "Terrain: " + terrains.get(i).name(),
                    getBrush().getTerrain().equals(Optional.of(terrains.get(i))),
                    () -> {
                        getBrush().selectTerrain(terrainIndex);
                        editor.getCommands().run("tool.tile-terrain");
                    }));
        }
        menu.addSeparator();
        Stream.of("tiles.properties", "tiles.new-terrain", "tiles.test-map", "tiles.new-layer")
                .forEach(id -> menu.add(CommandMenus.createMenuItem(
                        editor.getCommands(), editor.getCommands().get(id))));
        menu.show(tilesetButton, 0, tilesetButton.getHeight());
    }

    private void showAddTileMenu() {
        Stream<String> templateCommandIds = editor.getCommands().getCommands().stream()
                .filter(command -> command.getId().startsWith("tiles.template.")
                        && editor.getCommands().isEnabled(command))
                .map(command -> command.getId());
        CommandMenus.createPopupMenu(
                        editor.getCommands(),
                        Stream.concat(
                                        Stream.of(
                                                "tiles.add-blank",
                                                "tiles.duplicate",
                                                "tiles.add-file",
                                                "tiles.new-terrain",
                                                ""),
                                        templateCommandIds)
                                .toArray(String[]::new))
                .show(tilesetButton, tilesetButton.getWidth() / 2, tilesetButton.getHeight());
    }

    private static JMenuItem createCheckItem(String label, boolean selected, Runnable action) {
        JMenuItem item = new JCheckBoxMenuItem(label, selected);
        item.addActionListener(_ -> action.run());
        return item;
    }

    private TileBrush getBrush() {
        return TileBrush.of(editor.getDocument());
    }
}

package inkstack.ui.tiles;

import static inkstack.operation.OperationParameters.NAME;

import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.TerrainSet;
import inkstack.document.Tileset;
import inkstack.document.tile.Autotiler;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.tiles.TileBrush;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.tiles.TileOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PaintedIcon;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.NameSuffixes;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;

/**
 * Prompts for a new terrain and previews its test map. Its tiles are generated from a template, or detected among the
 * selected tiles.
 */
final class TerrainDialog {
    private static final int ICON_SIZE = 32;

    private final Editor editor;
    private final Tileset tileset;
    private final List<Integer> selectedTiles;
    private final ObservableProperty<String> name;
    private final ObservableProperty<TerrainSet.Kind> kind = new ObservableProperty<>(TerrainSet.Kind.CORNER);
    private final ObservableProperty<Integer> innerTile;
    private final ObservableProperty<Integer> outerTile;
    private final ObservableProperty<Boolean> drawBorder = new ObservableProperty<>(false);
    private final ObservableProperty<Boolean> useSelectedTiles = new ObservableProperty<>(false);

    private TerrainDialog(Editor editor, TileBrush brush, Tileset tileset) {
        this.editor = editor;
        this.tileset = tileset;
        selectedTiles = brush.getTiles();
        name = new ObservableProperty<>(NameSuffixes.createNumberedName(
                "Terrain", brush.getTerrains().stream().map(TerrainSet::name).toList()));
        innerTile = new ObservableProperty<>(selectedTiles.getFirst());
        outerTile = new ObservableProperty<>(selectedTiles.getFirst() == 1 ? 0 : 1);
    }

    static void showDialog(Workbench workbench, EditorDocument document, Tileset tileset) {
        TileBrush brush = TileBrush.of(document);
        Editor editor = workbench.getEditor();
        TerrainDialog dialog = new TerrainDialog(editor, brush, tileset);
        if (dialog.createForm(document.getSnapshot()).showDialog(workbench.getWindow(), "New Terrain", "Add")) {
            OperationRunner.run(editor, document, dialog.createOperation(), _ -> {
                brush.selectTerrain(brush.getTerrains().size() - 1);
                editor.getCommands().run("tool.tile-terrain");
            });
        }
    }

    /** Renders the terrain's test map, cropped to remove the empty space above tall tiles. */
    static BufferedImage renderTestMap(Tileset tileset, TerrainSet terrain, Palette palette) {
        IndexedImage map = tileset.render(Autotiler.createTestGrid(tileset, terrain));
        return PixelArtGraphics.toBufferedImage(
                map.crop(map.computeOpaqueBounds().isEmpty() ? map.getBounds() : map.computeOpaqueBounds()), palette);
    }

    private Operation createOperation() {
        Operation operation = TileOperations.NEW_TERRAIN
                .with(TileOperations.TILESET_ID, tileset.id())
                .with(NAME, name.get())
                .with(TileOperations.TERRAIN_KIND, kind.get())
                .with(TileOperations.INNER_TILE, innerTile.get())
                .with(TileOperations.OUTER_TILE, outerTile.get())
                .with(TileOperations.TILES, useSelectedTiles.get() ? selectedTiles : List.of());
        return drawBorder.get() ? OperationRunner.withActiveColors(editor, editor.getDocument(), operation) : operation;
    }

    private FormBuilder createForm(DocumentSnapshot snapshot) {
        ImagePreviewPanel preview = new ImagePreviewPanel(420, 220);
        JLabel errorLabel = Widgets.withName(new JLabel(" "), "Error message");
        errorLabel.setForeground(Theme.getErrorColor());
        Runnable updatePreview = () -> {
            Sprite previewSprite =
                    editor.resolvePaintColors(editor.getDocument()).appendPendingColors(snapshot.sprite());
            DocumentSnapshot previewSnapshot = snapshot.withSprite(previewSprite);
            try {
                Tileset result = TileOperations.createTerrainTileset(
                        previewSnapshot, createOperation().getArguments());
                List<TerrainSet> terrains = result.metadata().terrains();
                preview.setImage(renderTestMap(
                        result,
                        terrains.getLast(),
                        editor.getDisplayOptions().getDisplayPalette(previewSprite, snapshot.frame())));
                errorLabel.setText(" ");
            } catch (InvalidRequestException exception) {
                preview.setImage(null);
                errorLabel.setText(exception.getMessage());
            }
        };
        List.of(kind, innerTile, outerTile, drawBorder, useSelectedTiles)
                .forEach(property -> property.onChange(updatePreview));
        updatePreview.run();
        List<Integer> tileIds =
                IntStream.range(0, tileset.tiles().size()).boxed().toList();
        JCheckBox borderCheckBox = Widgets.createCheckBox("Outline with the foreground color", drawBorder);
        useSelectedTiles.bind(enabled -> borderCheckBox.setEnabled(!enabled));
        FormBuilder form = new FormBuilder()
                .addWideRow(preview)
                .addRow("Name", Widgets.createTextField("Name", name))
                .addRow(
                        "Template",
                        Widgets.createComboBox(
                                "Template", kind, List.of(TerrainSet.Kind.values()), TerrainDialog::getKindLabel))
                .addRow("Inner tile", createTileChooser("Inner tile", innerTile, tileIds.subList(1, tileIds.size())))
                .addRow("Outer tile", createTileChooser("Outer tile", outerTile, tileIds))
                .addRow("", borderCheckBox);
        return (selectedTiles.size() > 2
                        ? form.addRow(
                                "",
                                Widgets.createCheckBox(
                                        "Use the " + selectedTiles.size() + " selected tiles as drawn",
                                        useSelectedTiles))
                        : form)
                .addWideRow(errorLabel);
    }

    private JComboBox<Integer> createTileChooser(
            String label, ObservableProperty<Integer> tile, List<Integer> tileIds) {
        JComboBox<Integer> comboBox = ChoiceWidgets.createIconComboBox(
                label,
                tile,
                tileIds,
                id -> id == 0 ? "Empty" : "Tile " + id,
                id -> new PaintedIcon(ICON_SIZE, (g, area) -> paintTile(g, tileset.getTileImage(id), area)));
        comboBox.setPrototypeDisplayValue(0);
        comboBox.setMaximumRowCount(10);
        return comboBox;
    }

    private void paintTile(Graphics g, IndexedImage tile, Rectangle area) {
        Rect contentBounds = tile.computeOpaqueBounds();
        if (!contentBounds.isEmpty()) {
            PixelArtGraphics.paintFitted(
                    g,
                    PixelArtGraphics.toBufferedImage(tile.crop(contentBounds), editor.getDisplayedPalette()),
                    area,
                    false);
        }
    }

    private static String getKindLabel(TerrainSet.Kind kind) {
        return switch (kind) {
            case CORNER -> "16 tiles, by corners: shores and fields";
            case EDGE -> "16 tiles, by edges: roads and fences";
            case BLOB -> "47 tiles: areas of any shape";
        };
    }
}

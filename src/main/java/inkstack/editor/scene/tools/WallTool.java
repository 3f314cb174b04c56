package inkstack.editor.scene.tools;

import inkstack.editor.ObservableProperty;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.SceneView;
import inkstack.parameter.Size;
import inkstack.raster.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds walls along the border of a rectangle of cells, which is a straight wall if it is one cell wide. */
public final class WallTool extends CellTool {
    private final AssetCatalog catalog;
    private final ObservableProperty<Double> height = new ObservableProperty<>(1.0);

    public WallTool(AssetCatalog catalog) {
        this.catalog = catalog;
    }

    /** Returns the height of new walls in world units. */
    public ObservableProperty<Double> getHeight() {
        return height;
    }

    @Override
    public String getHint() {
        return "Drag a wall or a room; Shift fills it. The first selected row of tiles is its top, the last its sides.";
    }

    @Override
    @Nullable
    Size getTileSize() {
        return catalog.getSelection().get().map(SheetSelection::cellSize).orElse(null);
    }

    @Override
    Gesture beginGesture(SceneView view, PointerState press, CellTarget target) {
        SheetSelection brush = catalog.requireSelection();
        return beginRectangle(view, press, target, "Build Walls", (snapshot, area) -> {
            List<Point> cells = CellGrid.listCells(area).stream()
                    .filter(cell -> press.shift() || !area.grow(-1).contains(cell.x(), cell.y()))
                    .toList();
            return snapshot.withScene(
                    TileEdits.buildWalls(snapshot.scene(), target.grid(), cells, brush, height.get()));
        });
    }
}

package inkstack.modeling.solid;

import static inkstack.modeling.VoxelGrid.X;
import static inkstack.modeling.VoxelGrid.Y;
import static inkstack.modeling.VoxelGrid.Z;

import inkstack.modeling.VoxelGrid;
import inkstack.util.Keyed;
import inkstack.util.TextFormatting;

/** An orthographic view of a stack that faces +x. Where a voxel is visible in several views, the first declared one colors it. */
public enum DrawnView implements Keyed {
    /** From a slice's last row, so the front points right. */
    SIDE("side", X, false, Z, true, true),
    OTHER_SIDE("other-side", X, true, Z, true, false),
    /** From +x, so its columns run from a slice's last row to its first. */
    FRONT("front", Y, true, Z, true, true),
    BACK("back", Y, false, Z, true, false),
    /** From above, oriented like a slice. */
    TOP("top", X, false, Y, false, true),
    /** From below, with the front pointing right. */
    BOTTOM("bottom", X, false, Y, true, false);

    private final String key;
    private final int columnAxis;
    private final boolean reversesColumns;
    private final int rowAxis;
    private final boolean reversesRows;
    private final boolean reversesDepth;

    DrawnView(
            String key,
            int columnAxis,
            boolean reversesColumns,
            int rowAxis,
            boolean reversesRows,
            boolean reversesDepth) {
        this.key = key;
        this.columnAxis = columnAxis;
        this.reversesColumns = reversesColumns;
        this.rowAxis = rowAxis;
        this.reversesRows = reversesRows;
        this.reversesDepth = reversesDepth;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns the name of the view's layer or region, such as {@code Other side}. */
    public String getLabel() {
        return TextFormatting.capitalize(key.replace('-', ' '));
    }

    /** Returns whether a layer or region of that name is this view. Letter case, spaces, hyphens and underscores are ignored. */
    boolean matchesName(String name) {
        return name.replace(" ", "").replace("-", "").replace("_", "").equalsIgnoreCase(key.replace("-", ""));
    }

    int getColumnAxis() {
        return columnAxis;
    }

    int getRowAxis() {
        return rowAxis;
    }

    int getDepthAxis() {
        return X + Y + Z - columnAxis - rowAxis;
    }

    DrawnView getOpposite() {
        return switch (this) {
            case SIDE -> OTHER_SIDE;
            case OTHER_SIDE -> SIDE;
            case FRONT -> BACK;
            case BACK -> FRONT;
            case TOP -> BOTTOM;
            case BOTTOM -> TOP;
        };
    }

    /** Returns the offset of the voxel behind a pixel of this view, {@code depth} voxels from the viewer's side of the grid. */
    int getVoxelOffset(VoxelGrid grid, int column, int row, int depth) {
        return getAxisOffset(grid, columnAxis, column, reversesColumns)
                + getAxisOffset(grid, rowAxis, row, reversesRows)
                + getAxisOffset(grid, getDepthAxis(), depth, reversesDepth);
    }

    /** Returns the difference between the offsets of a voxel and the next one away from the viewer. */
    int getDepthStride(VoxelGrid grid) {
        return (reversesDepth ? -1 : 1) * grid.getStride(getDepthAxis());
    }

    private static int getAxisOffset(VoxelGrid grid, int axis, int coordinate, boolean isReversed) {
        return grid.getStride(axis) * (isReversed ? grid.getSize(axis) - 1 - coordinate : coordinate);
    }
}

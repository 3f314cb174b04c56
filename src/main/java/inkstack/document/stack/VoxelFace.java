package inkstack.document.stack;

import inkstack.util.Keyed;

/** A side of a voxel, named as the driver of a stack that faces along +x would name it. */
public enum VoxelFace implements Keyed {
    FRONT("front", new Voxel(1, 0, 0)),
    BACK("back", new Voxel(-1, 0, 0)),
    RIGHT("right", new Voxel(0, 1, 0)),
    LEFT("left", new Voxel(0, -1, 0)),
    TOP("top", new Voxel(0, 0, 1)),
    BOTTOM("bottom", new Voxel(0, 0, -1));

    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // Voxel is a record of integers.
    private final Voxel normal;

    VoxelFace(String key, Voxel normal) {
        this.key = key;
        this.normal = normal;
    }

    /** Returns the face whose normal points along {@code axis} (0 to 2), in the positive or negative direction. */
    public static VoxelFace of(int axis, boolean positive) {
        return switch (axis) {
            case 0 -> positive ? FRONT : BACK;
            case 1 -> positive ? RIGHT : LEFT;
            default -> positive ? TOP : BOTTOM;
        };
    }

    /** Returns the side nearest to a direction within the slices: 0 degrees is toward the last row, 90 toward the last column. */
    public static VoxelFace ofDirection(int degrees) {
        int quadrant = Math.floorMod(Math.round(degrees / 90f), 4);
        return of(quadrant % 2 == 0 ? 1 : 0, quadrant < 2);
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns the outward unit normal. */
    public Voxel getNormal() {
        return normal;
    }

    /** Returns the axis of the normal: 0, 1 or 2 for x, y or z. */
    public int getAxis() {
        return normal.x() != 0 ? 0 : normal.y() != 0 ? 1 : 2;
    }

    public boolean isPositive() {
        return normal.getCoordinate(getAxis()) > 0;
    }
}

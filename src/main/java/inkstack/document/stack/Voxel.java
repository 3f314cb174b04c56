package inkstack.document.stack;

/** A position or an offset in a stack: a canvas column and row, and a slice index. A stack faces along +x. */
public record Voxel(int x, int y, int z) {
    public static final Voxel ORIGIN = new Voxel(0, 0, 0);

    public Voxel add(Voxel offset) {
        return addScaled(offset, 1);
    }

    public Voxel addScaled(Voxel offset, int factor) {
        return new Voxel(x + offset.x * factor, y + offset.y * factor, z + offset.z * factor);
    }

    public int computeDotProduct(Voxel other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Returns x, y or z for an {@code axis} of 0, 1 or 2. */
    public int getCoordinate(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }
}

package inkstack.scenegraph.asset;

/** An axis-aligned box in a node's own coordinates, before its scale and rotation. */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    public static final Bounds EMPTY = new Bounds(0, 0, 0, 0, 0, 0);

    /** Returns a box with the center of its base at the origin. */
    public static Bounds ofSize(double width, double height, double depth) {
        return new Bounds(-width / 2, 0, -depth / 2, width / 2, height, depth / 2);
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    public double getLongestSide() {
        return Math.max(maxX - minX, Math.max(maxY - minY, maxZ - minZ));
    }
}

package inkstack.parameter;

/** An immutable position, size or set of angles. As a position it is in world units, with y up. */
public record Vector3(double x, double y, double z) {
    public static final Vector3 ZERO = new Vector3(0, 0, 0);

    public Vector3 {
        // Adding 0 converts -0.0 to 0.0, so that equal vectors compare equal.
        x += 0.0;
        y += 0.0;
        z += 0.0;
    }

    public Vector3 add(double dx, double dy, double dz) {
        return new Vector3(x + dx, y + dy, z + dz);
    }

    public Vector3 add(Vector3 other) {
        return add(other.x, other.y, other.z);
    }

    public Vector3 subtract(Vector3 other) {
        return add(-other.x, -other.y, -other.z);
    }

    public Vector3 scale(double factor) {
        return new Vector3(x * factor, y * factor, z * factor);
    }

    /** Returns the dot product. */
    public double dot(Vector3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Returns x, y or z for {@code axis} 0, 1 or 2. */
    public double getCoordinate(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }
}

package inkstack.scene;

/** The sphere of influence of a point light or drop shadow, and its bounds in the framebuffer. */
final class LightVolume {
    double x;
    double y;
    double z;
    double radius;
    double strength;
    // Conservative bounds; each end is exclusive.
    int firstColumn;
    int endColumn;
    int firstRow;
    int endRow;

    void set(double centerX, double centerY, double centerZ, double newRadius, double shadeSteps) {
        x = centerX;
        y = centerY;
        z = centerZ;
        radius = newRadius;
        strength = shadeSteps;
    }

    /** Projects the vertices of the sphere's bounding cube. If it crosses the near plane, the bounds are unlimited. */
    void updateScreenBounds(Camera camera, int width, int height) {
        double left = Double.MAX_VALUE;
        double top = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        for (int vertex = 0; vertex < 8; vertex++) {
            double vertexX = x + ((vertex & 1) == 0 ? radius : -radius);
            double vertexY = y + ((vertex & 2) == 0 ? radius : -radius);
            double vertexZ = z + ((vertex & 4) == 0 ? radius : -radius);
            if (camera.getKind().isPerspective()
                    && camera.computeViewDepth(vertexX, vertexY, vertexZ) < camera.getNearDistance()) {
                left = top = -Double.MAX_VALUE;
                right = bottom = Double.MAX_VALUE;
                break;
            }
            double column = camera.projectColumn(vertexX, vertexY, vertexZ);
            double row = camera.projectRow(vertexX, vertexY, vertexZ);
            left = Math.min(left, column - 1);
            right = Math.max(right, column);
            top = Math.min(top, row - 1);
            bottom = Math.max(bottom, row);
        }
        firstColumn = (int) Math.clamp(Math.ceil(left), 0, width);
        endColumn = (int) Math.clamp(right + 1, 0, width);
        firstRow = (int) Math.clamp(Math.ceil(top), 0, height);
        endRow = (int) Math.clamp(bottom + 1, 0, height);
    }
}

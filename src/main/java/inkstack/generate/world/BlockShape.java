package inkstack.generate.world;

import inkstack.document.tile.DimetricPrism;
import inkstack.raster.Point;
import java.util.List;
import java.util.stream.IntStream;

/** The shapes of a dimetric block on a 32×16 diamond. Each is a list of prisms, ordered back to front. */
enum BlockShape {
    CUBE,
    SLAB,
    STAIRS,
    PILLAR,
    BATTLEMENT,
    TIERS,
    LEDGE;

    static final int SIZE = 32;
    /** The number of pixel rows along one edge of the diamond. */
    private static final int EDGE_LENGTH = 8;

    /** A prism whose base is {@code elevation} pixels above the ground. */
    record Part(DimetricPrism prism, int elevation) {}

    /**
     * Returns the prisms, back to front. A directional shape faces the lower left if {@code facesLeft}, otherwise the
     * lower right.
     */
    List<Part> createParts(boolean facesLeft) {
        return switch (this) {
            case CUBE -> List.of(createCenteredBox(0, 0, 16));
            case SLAB -> List.of(createCenteredBox(0, 0, 8));
            case STAIRS -> createSteps(4, facesLeft);
            case LEDGE -> createSteps(2, facesLeft);
            case PILLAR ->
                List.of(createCenteredBox(0, 0, 3), createCenteredBox(2, 3, 11), createCenteredBox(1, 14, 3));
            case TIERS -> List.of(createCenteredBox(0, 0, 8), createCenteredBox(2, 8, 8));
            case BATTLEMENT ->
                List.of(
                        createCenteredBox(0, 0, 12),
                        createBox(0, 0, 3, 3, 12, 4),
                        createBox(5, 0, 3, 3, 12, 4),
                        createBox(0, 5, 3, 3, 12, 4),
                        createBox(5, 5, 3, 3, 12, 4));
        };
    }

    private static List<Part> createSteps(int stepCount, boolean facesLeft) {
        int stepDepth = EDGE_LENGTH / stepCount;
        return IntStream.range(0, stepCount)
                .mapToObj(step -> facesLeft
                        ? createBox(0, step * stepDepth, EDGE_LENGTH, stepDepth, 0, 16 - 2 * stepDepth * step)
                        : createBox(step * stepDepth, 0, stepDepth, EDGE_LENGTH, 0, 16 - 2 * stepDepth * step))
                .toList();
    }

    private static Part createCenteredBox(int inset, int elevation, int height) {
        return createBox(inset, inset, EDGE_LENGTH - 2 * inset, EDGE_LENGTH - 2 * inset, elevation, height);
    }

    private static Part createBox(int u, int v, int sizeU, int sizeV, int elevation, int height) {
        Point backVertex = new Point(SIZE / 2 + 2 * (u - v), SIZE / 2 + u + v - elevation);
        return new Part(DimetricPrism.createBox(backVertex, sizeU, sizeV, height), elevation);
    }
}

package inkstack.generate.world;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import inkstack.raster.IndexedImage;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Renders the layers of a race track. If the style's tile count is too low for free curves, edges run between the
 * midpoints of 8×8 tile sides, and markings that follow the curve are omitted.
 */
final class TrackPainter {
    private static final int TILE_SIZE = 8;
    /** The distance in pixels from the road edge within which pools are suppressed. */
    private static final int POOL_CLEARANCE = 44;

    private static final double CURB_WIDTH = 3.5;
    /** The sine of the smallest turn that has curbs. */
    private static final double MIN_CURB_CURVATURE = 0.3;

    /** The distance in pixels from a shape's edge; negative inside the shape. */
    private interface SignedDistanceField {
        double sample(int x, int y);
    }

    private final GeneratorPalette palette;
    private final TrackGenerator.Theme theme;
    private final int size;
    private final boolean tileLimited;
    private final double roadHalfWidth;
    private final double arrowSpacing;
    private final TrackCenterline.Sample start;
    private final TrackDistanceField distanceField;
    private final TileableNoise noise;
    private final MaterialTexture groundTexture;
    private final MaterialTexture roadTexture;
    private final MaterialTexture poolTexture;
    private final MaterialRamp runOffRamp;
    private final int curbIndex;
    private final int arrowIndex;

    TrackPainter(
            SeededRandom random,
            GeneratorPalette palette,
            TrackGenerator.Theme theme,
            List<TrackCenterline.Sample> samples,
            int size) {
        this.palette = palette;
        this.theme = theme;
        this.size = size;
        tileLimited = MapSizeLimit.exceedsTileLimit(palette, size);
        roadHalfWidth = size * random.nextDouble(0.04, 0.047);
        arrowSpacing = samples.size() * TrackCenterline.SAMPLE_SPACING / 5.0;
        start = samples.getFirst();
        distanceField = new TrackDistanceField(samples, size, (int) roadHalfWidth + POOL_CLEARANCE + 1);
        noise = TileableNoise.of(random, size);
        groundTexture = theme.ground().createTexture(random.fork("land"), palette);
        roadTexture = theme.road().createTexture(random.fork("road"), palette).withContrastTo(groundTexture, palette);
        poolTexture = theme.pool().createTexture(random.fork("pool"), palette).withContrastTo(groundTexture, palette);
        runOffRamp = palette.createRampForColor(theme.runOffColor());
        curbIndex = palette.findNearestIndex(theme.curbColor());
        arrowIndex = palette.findNearestIndex(0xfeae34);
    }

    /** Renders the ground, the pools, and a run-off area on the outside of each turn. */
    IndexedImage renderGround() {
        SignedDistanceField poolField = quantizeToTiles(this::getPoolDistance);
        return GeneratedSpriteFactory.createImage(size, size, palette.getTransparentIndex(), (x, y) -> {
            double poolDistance = poolField.sample(x, y);
            if (poolDistance < 0) {
                boolean foam = poolDistance > (tileLimited ? -1.5 : -6)
                        && (tileLimited
                                || poolField.sample(x - 1, y - 1) >= 0
                                || poolField.sample(x + 1, y + 1) >= 0
                                || poolField.sample(x + 1, y - 1) >= 0
                                || poolField.sample(x - 1, y + 1) >= 0);
                return foam ? poolTexture.primary().highlight() : poolTexture.getIndex(x, y);
            }
            double outerCurvature =
                    -distanceField.getCurvature(x, y) * Math.signum(distanceField.getLateralOffset(x, y));
            double runOffRadius =
                    tileLimited ? 0 : roadHalfWidth * (1.25 + 0.55 * TileableNoise.smoothstep(outerCurvature));
            return poolDistance < 3 || distanceField.getDistance(x, y) < runOffRadius
                    ? runOffRamp.base()
                    : groundTexture.getIndex(x, y);
        });
    }

    IndexedImage renderRoad() {
        SignedDistanceField roadField = quantizeToTiles((x, y) -> distanceField.getDistance(x, y) - roadHalfWidth);
        return GeneratedSpriteFactory.createImage(size, size, palette.getTransparentIndex(), (x, y) -> {
            double roadDistance = roadField.sample(x, y);
            if (roadDistance >= 0) {
                int stripe = tileLimited
                        ? x / TILE_SIZE + y / TILE_SIZE
                        : (int) Math.floor(distanceField.getArcLength(x, y) / TILE_SIZE);
                boolean onCurb = roadDistance < CURB_WIDTH
                        && (tileLimited || Math.abs(distanceField.getCurvature(x, y)) > MIN_CURB_CURVATURE);
                return onCurb
                        ? (stripe % 2 == 0 ? curbIndex : palette.getLightestIndex())
                        : roadDistance < 1.2 ? palette.getLightestIndex() : palette.getTransparentIndex();
            }
            int startLineOffset = x - (int) start.x() / TILE_SIZE * TILE_SIZE;
            if (startLineOffset >= 0
                    && startLineOffset < TILE_SIZE + 4 * size / 512
                    && Math.abs(y - start.y()) < roadHalfWidth + TILE_SIZE) {
                return (x / 4 + y / 4) % 2 == 0 ? palette.getOutlineIndex() : palette.getLightestIndex();
            }
            return tileLimited ? roadTexture.getIndex(x, y) : getRoadPixel(x, y);
        });
    }

    /** Renders clusters of bushes or boulders, with flowers or stones between them. */
    IndexedImage renderScenery() {
        IndexedImage largeDecal = theme.decoration()
                .toImage(palette, groundTexture.primary(), palette.createRampForColor(theme.decorationColor()));
        IndexedImage smallDecal = theme.ground().name().equals(SurfaceMaterial.GRASS.name())
                ? DecorationPatterns.FLOWERS.toImage(
                        palette, groundTexture.primary(), MaterialRamp.ofSingleIndex(palette.getLightestIndex()))
                : DecorationPatterns.STONES.toImage(
                        palette, groundTexture.primary(), palette.createRampForColor(0x8b9bb4));
        IndexedImage.Builder scenery = IndexedImage.builder(size, size, palette.getTransparentIndex());
        for (int y = TILE_SIZE; y < size; y += 2 * TILE_SIZE) {
            for (int column = TILE_SIZE; column < size; column += 2 * TILE_SIZE) {
                int x = column + (column < size - TILE_SIZE ? y / (2 * TILE_SIZE) % 2 * TILE_SIZE : 0);
                double noiseValue = noise.sampleWhite(x, y, 0);
                boolean inCluster = noiseValue < 0.15 + 0.9 * noise.sampleSmooth(x, y, 7);
                if ((inCluster || noiseValue > 0.85)
                        && distanceField.getDistance(x, y) > roadHalfWidth * 1.5 + 10
                        && getPoolDistance(x, y) > 10) {
                    IndexedImage decal = inCluster ? largeDecal : smallDecal;
                    scenery.draw(decal, x - decal.getWidth() / 2, y - decal.getHeight() / 2);
                }
            }
        }
        return scenery.build();
    }

    /** Returns the road's color index, including the dashed center line and periodic pairs of direction arrows. */
    private int getRoadPixel(int x, int y) {
        double arcLength = distanceField.getArcLength(x, y);
        double lateralDistance = Math.abs(distanceField.getLateralOffset(x, y));
        double arrowOffset = arcLength % arrowSpacing - arrowSpacing / 2 + lateralDistance;
        if (arrowOffset > -8 && arrowOffset < 24) {
            return arrowOffset >= 0 && lateralDistance < roadHalfWidth * 0.45 && arrowOffset % 12 < 5
                    ? arrowIndex
                    : roadTexture.getIndex(x, y);
        }
        return lateralDistance < 1 && arcLength > 20 && arcLength % 24 < 12
                ? palette.getLightestIndex()
                : roadTexture.getIndex(x, y);
    }

    private double getPoolDistance(int x, int y) {
        double roadProximity = Math.max(0, 1 - (distanceField.getDistance(x, y) - roadHalfWidth) / POOL_CLEARANCE);
        return (2.6 * roadProximity * roadProximity + 0.1 - noise.sampleFractal(x, y, 4, 2)) * size / 8;
    }

    /**
     * If tiles are limited, returns {@code field} sampled only at tile corners, which is valid only within the image;
     * otherwise returns it unchanged.
     */
    private SignedDistanceField quantizeToTiles(SignedDistanceField field) {
        if (!tileLimited) {
            return field;
        }
        int verticesPerRow = size / TILE_SIZE + 1;
        double[] vertexValues = IntStream.range(0, verticesPerRow * verticesPerRow)
                .mapToDouble(index ->
                        field.sample(index % verticesPerRow * TILE_SIZE, index / verticesPerRow * TILE_SIZE) < 0
                                ? -TILE_SIZE / 2.0
                                : TILE_SIZE / 2.0)
                .toArray();
        SignedDistanceField vertexField = (x, y) -> vertexValues[y / TILE_SIZE * verticesPerRow + x / TILE_SIZE];
        return (x, y) -> {
            int left = x - x % TILE_SIZE;
            int top = y - y % TILE_SIZE;
            return TileableNoise.interpolateBilinear(
                    vertexField.sample(left, top),
                    vertexField.sample(left + TILE_SIZE, top),
                    vertexField.sample(left, top + TILE_SIZE),
                    vertexField.sample(left + TILE_SIZE, top + TILE_SIZE),
                    (x - left + 0.5) / TILE_SIZE,
                    (y - top + 0.5) / TILE_SIZE);
        };
    }
}

package inkstack.generate.world;

import static inkstack.generate.world.SurfaceMaterial.*;

import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.SeededRandom;
import inkstack.generate.SpriteGenerator;
import inkstack.raster.Rect;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Generates a closed race track as a Mode 7 floor, with the Start and Checkpoint regions that the preview's vehicle
 * follows.
 */
public final class TrackGenerator implements SpriteGenerator {
    private static final int SIZE = 512;

    private static final SurfaceMaterial ASPHALT = new SurfaceMaterial(
            "Asphalt",
            random -> SeamlessPattern.createFlat().scatter(random, 2, "--", "-"),
            List.of(0x5a6988),
            List.of(0x5a6988));

    /** The materials and RGB colors of a track. {@code decoration} is the bush or boulder drawn beside the road. */
    record Theme(
            SurfaceMaterial ground,
            SurfaceMaterial road,
            SurfaceMaterial pool,
            int runOffColor,
            int curbColor,
            DecalPattern decoration,
            int decorationColor) {}

    private static final List<Theme> THEMES = List.of(
            new Theme(
                    BASALT.withColor(0x3a4466),
                    FLAGSTONES.withColor(0x8b9bb4),
                    LAVA.withColor(0xf77622),
                    0x262b44,
                    0xe43b44,
                    DecorationPatterns.BOULDER,
                    0x5a6988),
            new Theme(
                    GRASS.withColor(0x3e8948),
                    ASPHALT.withColor(0x3a4466),
                    WATER.withColor(0x0099db),
                    0xe4a672,
                    0x0099db,
                    DecorationPatterns.BUSH,
                    0xf77622),
            new Theme(
                    GRASS.withColor(0x3e8948),
                    EARTH.withColor(0xb86f50),
                    WATER.withColor(0x0099db),
                    0xe4a672,
                    0xfeae34,
                    DecorationPatterns.BUSH,
                    0x63c74d),
            new Theme(
                    GRASS.withColor(0x63c74d),
                    COBBLES.withColor(0x8b9bb4),
                    WATER.withColor(0x0099db),
                    0xead4aa,
                    0xb55088,
                    DecorationPatterns.BUSH,
                    0xf6757a),
            new Theme(
                    SAND.withColor(0xead4aa),
                    ASPHALT,
                    WATER.withColor(0x0099db),
                    0xe4a672,
                    0xf77622,
                    DecorationPatterns.BUSH,
                    0x3e8948),
            new Theme(
                    SAND.withColor(0xe4a672),
                    EARTH.withColor(0x733e39),
                    WATER.withColor(0x0099db),
                    0xead4aa,
                    0xe43b44,
                    DecorationPatterns.BOULDER,
                    0xb86f50),
            new Theme(
                    SNOW,
                    ASPHALT.withColor(0x8b9bb4),
                    ICE.withColor(0x2ce8f5),
                    0xc0cbdc,
                    0x0099db,
                    DecorationPatterns.BUSH,
                    0x265c42),
            new Theme(
                    GRASS.withColor(0x63c74d),
                    ASPHALT,
                    WATER.withColor(0x0099db),
                    0xead4aa,
                    0xe43b44,
                    DecorationPatterns.BUSH,
                    0x3e8948));

    @Override
    public String getName() {
        return "track";
    }

    @Override
    public String getDescription() {
        return "A closed racing circuit, for the Mode 7 floor";
    }

    @Override
    public Sprite generate(SeededRandom random, GeneratorPalette palette) {
        int size = MapSizeLimit.requireMinSize(128, palette, SIZE, this);
        Theme theme = random.nextElement(THEMES);
        List<TrackCenterline.Sample> centerline = TrackCenterline.generateSamples(
                random.fork("course"), size, MapSizeLimit.exceedsTileLimit(palette, size));
        TrackPainter painter = new TrackPainter(random.fork("paint"), palette, theme, centerline, size);
        Sprite blank = GeneratedSpriteFactory.withViewOption(
                "mode7", "height", String.valueOf(size / 16), palette.createSprite(size, size));
        return GeneratedSpriteFactory.withDefaultView(
                "mode7",
                blank.withRegions(createCheckpoints(centerline, size))
                        .withLayers(List.of(
                                GeneratedSpriteFactory.createImageLayer(0, "Ground", painter.renderGround()),
                                GeneratedSpriteFactory.createImageLayer(1, "Road", painter.renderRoad()),
                                GeneratedSpriteFactory.createImageLayer(2, "Scenery", painter.renderScenery()))));
    }

    /** Spaces the checkpoints closely enough that a spline near them stays on the road. */
    private static List<Region> createCheckpoints(List<TrackCenterline.Sample> centerline, int size) {
        int count = centerline.size() * TrackCenterline.SAMPLE_SPACING * 12 / size;
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    TrackCenterline.Sample sample = centerline.get(index * centerline.size() / count);
                    return new Region(
                            index == 0 ? "Start" : "Checkpoint " + index,
                            new Rect((int) sample.x(), (int) sample.y(), 0, 0).grow(size / 64));
                })
                .toList();
    }
}

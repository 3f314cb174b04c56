package inkstack.generate.world;

import static inkstack.generate.world.BlockShape.*;
import static inkstack.generate.world.SurfaceMaterial.*;

import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.tile.DimetricFaceColors;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.generate.SeededRandom;
import inkstack.generate.SpriteGenerator;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.style.advisory.OutlineRule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * Generates a dimetric block. Each material has three shades: a light top, a midtone left face and a dark right face.
 */
public final class BlockGenerator implements SpriteGenerator {
    private static final int TOP_SHADE = 1;
    private static final int LEFT_SHADE = 0;
    private static final int RIGHT_SHADE = -1;
    private static final int LIMITED_COLOR_COUNT = 8;
    /** Encodes each face as its shade offset plus 2, which reserves 0 for no face. */
    private static final DimetricFaceColors FACE_CODES =
            new DimetricFaceColors(TOP_SHADE + 2, LEFT_SHADE + 2, RIGHT_SHADE + 2);

    private static final List<BlockShape> NATURAL_SHAPES = List.of(CUBE, CUBE, CUBE, CUBE, SLAB, LEDGE);
    private static final List<BlockShape> MASONRY_SHAPES = List.of(CUBE, CUBE, CUBE, STAIRS, PILLAR, BATTLEMENT, TIERS);
    private static final SurfaceMaterial GRASS_COVER = GRASS.withColor(0x3e8948);
    private static final SurfaceMaterial SNOW_COVER = SNOW.withColor(0xc0cbdc);
    private static final SurfaceMaterial CRATE = new SurfaceMaterial(
            "Crate",
            BlockGenerator::createCratePattern,
            List.of(0xb86f50, 0xc28569, 0xd77643),
            List.of(0x8b9bb4, 0xe4a672, 0x733e39));
    private static final SurfaceMaterial ORE = new SurfaceMaterial(
            "Ore",
            BlockGenerator::createOrePattern,
            List.of(0x5a6988, 0x733e39),
            List.of(0xfeae34, 0x2ce8f5, 0xe43b44, 0x63c74d));

    /**
     * A block's material and shapes. {@code covers} lists the materials that can cover the top and overhang the sides.
     */
    private record BlockPreset(
            SurfaceMaterial body, List<BlockShape> shapes, double coverProbability, List<SurfaceMaterial> covers) {}

    private static final List<BlockPreset> PRESETS = List.of(
            new BlockPreset(EARTH.withColor(0xb86f50), NATURAL_SHAPES, 1, List.of(GRASS_COVER)),
            new BlockPreset(EARTH, NATURAL_SHAPES, 1, List.of(GRASS_COVER, SNOW_COVER, SAND.withColor(0xe4a672))),
            new BlockPreset(ROCK, NATURAL_SHAPES, 0.8, List.of(GRASS_COVER, SNOW_COVER)),
            new BlockPreset(BASALT, NATURAL_SHAPES, 1, List.of(LAVA, LAVA, SLIME.withColor(0xb55088))),
            new BlockPreset(ORE, List.of(CUBE), 0, List.of(GRASS_COVER)),
            new BlockPreset(ICE.withColor(0x0099db), NATURAL_SHAPES, 0.5, List.of(SNOW_COVER)),
            new BlockPreset(HEDGE, NATURAL_SHAPES, 0.2, List.of(SNOW_COVER)),
            new BlockPreset(BRICKS, MASONRY_SHAPES, 0.2, List.of(GRASS_COVER, SNOW_COVER)),
            new BlockPreset(BRICKS, MASONRY_SHAPES, 0, List.of(GRASS_COVER)),
            new BlockPreset(COBBLES, NATURAL_SHAPES, 0.5, List.of(GRASS_COVER, SNOW_COVER)),
            new BlockPreset(FLAGSTONES, MASONRY_SHAPES, 0.2, List.of(GRASS_COVER)),
            new BlockPreset(PLANKS, List.of(CUBE, SLAB, STAIRS), 0, List.of(SNOW_COVER)),
            new BlockPreset(CRATE, List.of(CUBE), 0, List.of(SNOW_COVER)),
            new BlockPreset(PLATES, List.of(CUBE), 0.2, List.of(SLIME.withColor(0x3e8948))));

    @Override
    public String getName() {
        return "block";
    }

    @Override
    public String getDescription() {
        return "A dimetric block on a 32×16 diamond, in three values a material";
    }

    @Override
    public Sprite generate(SeededRandom random, GeneratorPalette palette) {
        BlockPreset preset = random.forkInvariant().nextElement(PRESETS);
        List<BlockShape.Part> parts = random.nextElement(preset.shapes()).createParts(random.nextBoolean(0.5));
        MaterialTexture body = preset.body().createTexture(random.fork("body"), palette);
        MaterialTexture cover = random.nextElement(preset.covers()).createTexture(random.fork("cover"), palette);
        boolean covered = random.nextBoolean(preset.coverProbability());
        TileableNoise edgeNoise = TileableNoise.of(random, SeamlessPattern.SIZE);
        double overhang = random.nextDouble(2.5, 4.5) / (parts.size() > 1 ? 2 : 1);

        IndexedImage.Builder bodyImage = IndexedImage.builder(SIZE, SIZE, palette.getTransparentIndex());
        IndexedImage.Builder coverImage = IndexedImage.builder(SIZE, SIZE, palette.getTransparentIndex());
        for (BlockShape.Part part : parts) {
            IndexedImage.Builder faces = IndexedImage.builder(SIZE, SIZE, 0);
            part.prism().rasterize(FACE_CODES, faces.getBounds(), faces::set);
            int topHeight = part.elevation() + part.prism().heights().getFirst();
            part.prism().rasterize(FACE_CODES, faces.getBounds(), (x, y, code) -> {
                int faceShade = code - 2;
                Point texel = computeTexel(faceShade, x, y, topHeight);
                int depthBelowCover = faceShade == TOP_SHADE
                        ? -1
                        : texel.y()
                                - (SeamlessPattern.SIZE - topHeight)
                                - (int) (overhang * (1 + 0.6 * edgeNoise.sampleSmooth(texel.x(), 0, 6)) + 0.5);
                bodyImage.set(x, y, computeColorIndex(body, texel, faceShade, palette));
                coverImage.set(
                        x,
                        y,
                        !covered || depthBelowCover > 0
                                ? palette.getTransparentIndex()
                                : depthBelowCover < 0
                                        ? computeColorIndex(cover, texel, faceShade, palette)
                                        : faceShade == LEFT_SHADE
                                                ? body.primary().shadow()
                                                : palette.getOutlineIndex());
            });
        }
        IndexedImage blockImage = bodyImage.build();
        List<Layer> layers =
                new ArrayList<>(List.of(GeneratedSpriteFactory.createImageLayer(0, body.name(), blockImage)));
        if (covered) {
            layers.add(GeneratedSpriteFactory.createImageLayer(1, cover.name(), coverImage.build()));
        }
        if (isOutlined(palette)) {
            layers.add(GeneratedSpriteFactory.createImageLayer(2, "Outline", createInnerOutline(blockImage, palette)));
        }
        Sprite block = GeneratedSpriteFactory.withDefaultView(
                "dimetric",
                palette.createSprite(SIZE, SIZE)
                        .withGrid(Rect.ofSize(SIZE, SIZE / 2))
                        .withLayers(layers));
        // Stairs and pillars do not tile into walkable ground, so the preview shows a single instance.
        return parts.size() > 1 ? GeneratedSpriteFactory.withViewOption("dimetric", "as", "actor", block) : block;
    }

    /**
     * Maps a pixel to its face's texture coordinates, which follow the 2:1 edges. {@code topHeight} is in pixels above
     * the ground.
     */
    private static Point computeTexel(int faceShade, int x, int y, int topHeight) {
        int u = 2 * x + 1 - SIZE;
        if (faceShade == TOP_SHADE) {
            int v = 4 * (y + topHeight - SIZE / 2) + 2;
            return new Point(Math.floorDiv(v + u, 4), Math.floorDiv(v - u, 4));
        }
        return new Point(x, y - SIZE / 2 + (Math.abs(u) + 2) / 4);
    }

    /**
     * The pattern shifts the face's shade by one step. Joints on the dark face use a fourth shade or, if colors are
     * limited, the outline color.
     */
    private static int computeColorIndex(
            MaterialTexture texture, Point texel, int faceShade, GeneratorPalette palette) {
        char symbol = texture.pattern().getSymbol(texel.x(), texel.y());
        int shadeOffset = faceShade + Integer.signum(DecalPattern.getShadeOffset(symbol));
        MaterialRamp ramp = DecalPattern.isAccent(symbol) ? texture.accent() : texture.primary();
        if (shadeOffset >= RIGHT_SHADE || palette.getMaxColors() > LIMITED_COLOR_COUNT) {
            return ramp.getIndex(Math.min(TOP_SHADE, shadeOffset));
        }
        return DecalPattern.getShadeOffset(symbol) == -2 ? palette.getOutlineIndex() : ramp.shadow();
    }

    /** Outlines form a visible grid on a map, so they are added only if the style requires them or is monochrome. */
    private static boolean isOutlined(GeneratorPalette palette) {
        return palette.isMonochrome()
                || palette.getProfile()
                        .flatMap(profile -> profile.findRule(OutlineRule.class))
                        .filter(rule -> rule.policy() == OutlineRule.Policy.DARK)
                        .isPresent();
    }

    /** Outlines the block's outermost pixels, because the canvas has no margin. */
    private static IndexedImage createInnerOutline(IndexedImage blockImage, GeneratorPalette palette) {
        return GeneratedSpriteFactory.createImage(
                SIZE,
                SIZE,
                palette.getTransparentIndex(),
                (x, y) -> blockImage.isOpaqueAt(x, y)
                                && !(blockImage.isOpaqueAt(x - 1, y)
                                        && blockImage.isOpaqueAt(x + 1, y)
                                        && blockImage.isOpaqueAt(x, y - 1)
                                        && blockImage.isOpaqueAt(x, y + 1))
                        ? palette.getOutlineIndex()
                        : palette.getTransparentIndex());
    }

    private static SeamlessPattern createCratePattern(SeededRandom random) {
        int braceCount = random.nextInt(0, 2);
        BiPredicate<Integer, Integer> isFramePixel = (x, y) -> Math.min(x, y) < 2
                || Math.max(x, y) > 13
                || (braceCount > 0 && Math.abs(x - y) < 2)
                || (braceCount > 1 && Math.abs(x + y - 15) < 2);
        SeamlessPattern boards = new SeamlessPattern(
                (x, y) -> isFramePixel.test(x, y - 1) || isFramePixel.test(x - 1, y) ? -2 : x % 4 == 2 ? -1 : 0);
        for (int index = 0; index < SeamlessPattern.SIZE * SeamlessPattern.SIZE; index++) {
            if (isFramePixel.test(index % SeamlessPattern.SIZE, index / SeamlessPattern.SIZE)) {
                boards.stamp(DecalPattern.of("3"), index % SeamlessPattern.SIZE, index / SeamlessPattern.SIZE);
            }
        }
        return boards;
    }

    private static SeamlessPattern createOrePattern(SeededRandom random) {
        return MasonryPatterns.createRock(random)
                .scatter(random, random.nextInt(3, 4), ".43. 4332 -22-", "43 32 --", "443. .332 ..--");
    }
}

package inkstack.generate.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.Tileset;
import inkstack.document.stack.SpriteStacks;
import inkstack.document.tile.Autotiler;
import inkstack.document.tile.DimetricFaceColors;
import inkstack.document.tile.TileTemplate;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.GeneratorRunner;
import inkstack.generate.MaterialRamp;
import inkstack.generate.Seed;
import inkstack.generate.SeededRandom;
import inkstack.generate.SpriteGenerator;
import inkstack.generate.registry.GeneratorRegistry;
import inkstack.paint.FloodFill;
import inkstack.paint.LineRasterizer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.style.BuiltInProfiles;
import inkstack.style.RuleKind;
import inkstack.style.StyleChecker;
import inkstack.style.StyleProfile;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorldGeneratorsTest {
    private static final GeneratorPalette PALETTE = GeneratorPalette.ofStyle(null);

    static List<SpriteGenerator> getGenerators() {
        return Stream.of("tile", "block", "stack", "terrain", "dungeon", "track")
                .map(GeneratorRegistry::getByName)
                .toList();
    }

    static Sprite generate(SpriteGenerator generator, int seed) {
        return new GeneratorRunner(PALETTE).generate(generator, Seed.of(seed));
    }

    @ParameterizedTest
    @MethodSource("getGenerators")
    void satisfiesEveryProfileOrReportsSizeLimit(SpriteGenerator generator) {
        boolean requiresLargeMap = List.of("dungeon", "track").contains(generator.getName());
        int seed = 0;
        for (String name : BuiltInProfiles.NAMES) {
            StyleProfile profile = BuiltInProfiles.get(name);
            GeneratorRunner runner = new GeneratorRunner(GeneratorPalette.ofStyle(profile));
            Seed currentSeed = Seed.of(seed++);
            if (requiresLargeMap && profile.hasRule(RuleKind.SCANLINE)) {
                assertThatThrownBy(() -> runner.generate(generator, currentSeed))
                        .isInstanceOf(InvalidRequestException.class)
                        .hasMessageContaining("style for backgrounds");
            } else {
                Sprite result = runner.generate(generator, currentSeed);
                assertThat(new StyleChecker(profile.withErrorRulesOnly()).checkAllFrames(result))
                        .as(name)
                        .isEmpty();
                assertThat(Composition.of(generator.toSingleImage(result), 0)
                                .indices()
                                .getUsedIndices()
                                .cardinality())
                        .as(name)
                        .isGreaterThan(1);
            }
        }
    }

    /** Users share seeds, so changing these hashes is a compatibility break. */
    @Test
    void seedProducesDeterministicPixels() {
        assertThat(getGenerators().stream()
                        .map(generator -> generator.getName() + " "
                                + Arrays.hashCode(generator
                                        .renderThumbnail(generate(generator, 7))
                                        .getPixels())))
                .containsExactly(
                        "tile 246673616",
                        "block -351839514",
                        "stack 1212818256",
                        "terrain -1493361745",
                        "dungeon -827735629",
                        "track 1419896362");
    }

    @Test
    void variationsDifferLessThanUnrelatedSeeds() {
        for (SpriteGenerator generator :
                List.of(new TileGenerator(), new BlockGenerator(), new StackGenerator(), new DungeonGenerator())) {
            long variationDifference = 0;
            long unrelatedDifference = 0;
            for (int seed = 0; seed < 8; seed++) {
                int[] basePixels =
                        generator.renderThumbnail(generate(generator, seed)).getPixels();
                variationDifference += countDifferingPixels(
                        basePixels,
                        generator
                                .renderThumbnail(new GeneratorRunner(PALETTE)
                                        .generate(generator, Seed.of(seed).withVariation(1)))
                                .getPixels());
                unrelatedDifference += countDifferingPixels(
                        basePixels,
                        generator
                                .renderThumbnail(generate(generator, seed + 100))
                                .getPixels());
            }
            assertThat(variationDifference).as(generator.getName()).isBetween(1L, unrelatedDifference * 3 / 4);
        }
    }

    @Test
    void terrainEdgesAreContinuousBetweenAdjacentTiles() {
        MaterialTexture water = new MaterialTexture(
                "Water", SeamlessPattern.createFlat(), MaterialRamp.ofSingleIndex(1), MaterialRamp.ofSingleIndex(1));
        MaterialTexture grass = new MaterialTexture(
                "Grass", SeamlessPattern.createFlat(), MaterialRamp.ofSingleIndex(2), MaterialRamp.ofSingleIndex(2));
        for (int seed = 0; seed < 20; seed++) {
            Tileset tileset = new TerrainTransitionPainter(
                            water,
                            grass,
                            TerrainTransitionPainter.EdgeStyle.WORN,
                            MaterialRamp.ofSingleIndex(3),
                            new TileableNoise(seed, 16))
                    .createTileset("", 0, List.of());
            IndexedImage map = tileset.render(Autotiler.createTestGrid(
                    tileset, tileset.metadata().terrains().getFirst()));
            for (int seam = 16; seam < map.getWidth(); seam += 16) {
                for (int tileStart = 0; tileStart < map.getWidth(); tileStart += 16) {
                    int line = seam;
                    assertThat(IntStream.range(tileStart, tileStart + 16)
                                    .filter(y -> map.get(line - 1, y) != map.get(line, y))
                                    .count())
                            .isLessThan(3);
                    assertThat(IntStream.range(tileStart, tileStart + 16)
                                    .filter(x -> map.get(x, line - 1) != map.get(x, line))
                                    .count())
                            .isLessThan(3);
                }
            }
        }
    }

    @Test
    void decalWrapsAroundPatternEdges() {
        SeamlessPattern pattern = SeamlessPattern.createFlat().stamp(DecalPattern.of("=- +*"), 15, 15);
        assertThat(List.of(
                        pattern.getSymbol(15, 15),
                        pattern.getSymbol(0, 15),
                        pattern.getSymbol(15, 0),
                        pattern.getSymbol(0, 0)))
                .containsExactly('=', '-', '+', '*');
    }

    @Test
    void sheetContainsEachTerrainTileOnce() {
        Sprite result = generate(new TileGenerator(), 3);
        Tileset tileset = result.tilesets().getFirst();
        IndexedImage sheet =
                Composition.of(new TileGenerator().toSingleImage(result), 0).indices();
        assertThat(IntStream.range(0, 16)
                        .mapToObj(index -> sheet.crop(new Rect(index % 4 * 16, index / 4 * 16, 16, 16))))
                .containsExactlyInAnyOrderElementsOf(tileset.metadata().terrains().getFirst().tiles().stream()
                        .map(tileset::getTileImage)
                        .toList());
    }

    @Test
    void blockCoversDiamondAndFitsInCube() {
        DimetricFaceColors faceColors = new DimetricFaceColors(1, 1, 1);
        IndexedImage diamond = TileTemplate.DIAMOND.createImage(32, faceColors, 0);
        for (int seed = 0; seed < 100; seed++) {
            IndexedImage block =
                    Composition.of(generate(new BlockGenerator(), seed), 0).indices();
            assertThat(IntStream.range(0, 32 * 16)
                            .filter(index -> diamond.isOpaqueAt(index % 32, index / 32)
                                    && !block.isOpaqueAt(index % 32, 16 + index / 32)))
                    .isEmpty();
            IndexedImage cube = TileTemplate.BLOCK.createImage(32, faceColors, 0);
            assertThat(IntStream.range(0, 32 * 32)
                            .filter(index -> block.isOpaqueAt(index % 32, index / 32)
                                    && !cube.isOpaqueAt(index % 32, index / 32)))
                    .isEmpty();
        }
    }

    @Test
    void stackHasNoEmptySlice() {
        for (int seed = 0; seed < 60; seed++) {
            Sprite stack = generate(new StackGenerator(), seed);
            assertThat(SpriteStacks.isStack(stack)).isTrue();
            assertThat(StackSlices.renderSlices(stack, 0))
                    .hasSizeGreaterThan(7)
                    .noneMatch(slice -> slice.computeOpaqueBounds().isEmpty());
        }
    }

    @Test
    void heightMapIsContinuousAtWrapEdge() {
        for (int seed = 0; seed < 4; seed++) {
            Layer layer = generate(new TerrainGenerator(), seed).layers().get(2);
            IndexedImage heights = Objects.requireNonNull(layer.getCel(0)).image();
            assertThat(layer.name()).isEqualTo("Height");
            assertThat(heights.getUsedIndices().cardinality()).isGreaterThan(24);
            List<Integer> heightDeltas = IntStream.range(0, 256)
                    .mapToObj(line -> IntStream.range(0, 256)
                            .map(index -> Math.abs(heights.get(line, index) - heights.get((line + 1) % 256, index))
                                    + Math.abs(heights.get(index, line) - heights.get(index, (line + 1) % 256)))
                            .sum())
                    .toList();
            assertThat(heightDeltas.get(255)).isLessThanOrEqualTo(Collections.max(heightDeltas.subList(0, 255)));
        }
    }

    @Test
    void reusesExistingHeightRamp() {
        Sprite first = generate(new TerrainGenerator(), 1);
        Sprite second = new GeneratorRunner(GeneratorPalette.of(first)).generate(new TerrainGenerator(), Seed.of(2));
        assertThat(second.palette()).isEqualTo(first.palette());
        assertThat(second.colorScheme().ramps()).hasSize(1);
    }

    @Test
    void encodesHeightsWithExistingEntriesWhenPaletteIsFull() {
        Palette fullPalette = Palette.of(
                IntStream.range(0, 255).map(gray -> Argb.of(gray, gray, gray)).toArray());
        Sprite terrain = new GeneratorRunner(GeneratorPalette.ofPalette(fullPalette, null))
                .generate(new TerrainGenerator(), Seed.of(1));
        assertThat(Objects.requireNonNull(terrain.layers().get(2).getCel(0))
                        .image()
                        .getUsedIndices()
                        .cardinality())
                .isGreaterThan(100);
    }

    @Test
    void dungeonIsConnectedWithSolidBorder() {
        for (int seed = 0; seed < 600; seed++) {
            int size = 8 + seed / 2 % 22;
            DungeonLayout layout = new DungeonLayout(SeededRandom.of(Seed.of(seed)), size, seed % 2 == 0);
            IndexedImage open =
                    GeneratedSpriteFactory.createImage(size, size, 0, (x, y) -> layout.isOpen(x, y) ? 1 : 0);
            assertThat(open.getBounds().grow(-1).contains(open.computeOpaqueBounds()))
                    .isTrue();
            assertThat(layout.getRooms().stream().map(DungeonLayout::getCenter))
                    .allMatch(position -> open.isOpaqueAt(position.x(), position.y()));
            assertThat(FloodFill.from(
                                    open,
                                    DungeonLayout.getCenter(layout.getRooms().getFirst()),
                                    FloodFill.Connectivity.FOUR)
                            .toMask()
                            .countPixels())
                    .as("seed " + seed)
                    .isEqualTo(open.computeHistogram()[1]);
        }
    }

    @Test
    void viewsUseGeneratedLayersAndRegions() {
        Sprite terrain = generate(new TerrainGenerator(), 1);
        assertThat(renderStill(terrain))
                .isNotEqualTo(renderStill(terrain.withLayers(terrain.layers().subList(0, 2))));
        Sprite track = generate(new TrackGenerator(), 1);
        assertThat(renderStill(track)).isNotEqualTo(renderStill(track.withRegions(List.of())));
        Sprite dungeon = GeneratedSpriteFactory.withDefaultView("raycast", generate(new DungeonGenerator(), 3));
        assertThat(renderStill(dungeon))
                .isNotEqualTo(renderStill(dungeon.withRegions(List.of(new Region(
                        "Start", dungeon.regions().get(1).keys().getFirst().bounds())))));
        IndexedImage walls =
                Objects.requireNonNull(dungeon.layers().get(1).getCel(0)).image();
        assertThat(listRegionCenters(dungeon, "Start|Exit"))
                .hasSize(2)
                .doesNotHaveDuplicates()
                .noneMatch(position -> walls.isOpaqueAt(position.x(), position.y()));
    }

    @Test
    void requiredHeightIsPositiveForEveryView() {
        PreviewRequest request = PreviewRequest.of(generate(new DungeonGenerator(), 1));
        assertThat(ViewRegistry.getAll()).allMatch(view -> view.getRequiredHeight(request) > 0);
    }

    @Test
    void centerlineIsClosedWithoutSelfIntersection() {
        for (int seed = 0; seed < 100; seed++) {
            List<TrackCenterline.Sample> centerline =
                    TrackCenterline.generateSamples(SeededRandom.of(Seed.of(seed)), 512, seed % 4 == 0);
            int count = centerline.size();
            assertThat(IntStream.range(0, count)
                            .mapToDouble(i -> computeDistance(centerline.get(i), centerline.get((i + 1) % count)))
                            .max()
                            .orElseThrow())
                    .isLessThan(2.01);
            assertThat(centerline)
                    .allMatch(
                            sample -> Math.min(sample.x(), sample.y()) > 40 && Math.max(sample.x(), sample.y()) < 472);
            assertThat(centerline.getFirst().dx()).isGreaterThan(0.999);
            double minDistance = 512;
            for (int i = 0; i < count; i += 4) {
                for (int offset = 70; offset < count - 70; offset += 4) {
                    minDistance = Math.min(
                            minDistance, computeDistance(centerline.get(i), centerline.get((i + offset) % count)));
                }
            }
            assertThat(minDistance).as("seed " + seed).isGreaterThan(56);
        }
    }

    @Test
    void segmentsBetweenCheckpointsStayOnRoad() {
        for (String style : List.of("hi-bit", "snes-mode7", "pico-8", "gameboy-background")) {
            Sprite track = new GeneratorRunner(GeneratorPalette.ofStyle(BuiltInProfiles.get(style)))
                    .generate(new TrackGenerator(), Seed.of(5));
            IndexedImage road =
                    Objects.requireNonNull(track.layers().get(1).getCel(0)).image();
            List<Point> checkpoints = listRegionCenters(track, "Start|Checkpoint.*");
            assertThat(checkpoints).hasSizeGreaterThan(20);
            assertThat(LineRasterizer.rasterizeClosedPolyline(checkpoints))
                    .as(style)
                    .allMatch(position -> road.isOpaqueAt(position.x(), position.y()));
        }
    }

    private static List<Point> listRegionCenters(Sprite map, String namePattern) {
        return map.regions().stream()
                .filter(region -> region.name().matches(namePattern))
                .map(region -> region.keys().getFirst().bounds())
                .map(bounds -> new Point(bounds.x() + bounds.width() / 2, bounds.y() + bounds.height() / 2))
                .toList();
    }

    private static int[] renderStill(Sprite sprite) {
        return ViewRegistry.renderStill(PreviewRequest.of(sprite)).getPixels();
    }

    private static double computeDistance(TrackCenterline.Sample first, TrackCenterline.Sample second) {
        return Math.hypot(first.x() - second.x(), first.y() - second.y());
    }

    private static long countDifferingPixels(int[] first, int[] second) {
        return IntStream.range(0, first.length)
                .filter(index -> first[index] != second[index])
                .count();
    }
}

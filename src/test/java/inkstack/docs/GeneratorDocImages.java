package inkstack.docs;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.GeneratorRunner;
import inkstack.generate.Seed;
import inkstack.generate.SpriteGenerator;
import inkstack.generate.postprocess.LightDirection;
import inkstack.generate.postprocess.OutlineStyle;
import inkstack.generate.postprocess.ShadingMode;
import inkstack.generate.postprocess.SilhouettePostProcessor;
import inkstack.generate.registry.GeneratorRegistry;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.style.BuiltInProfiles;
import inkstack.style.rule.PointSets;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renders the contact sheets of docs/generators.md. */
final class GeneratorDocImages {
    private static final List<String> SPRITE_KINDS = List.of("creature", "ship", "item");

    private GeneratorDocImages() {}

    static Map<String, Callable<BufferedImage>> listRenderers() {
        return Map.of(
                "generate-sprites.png", GeneratorDocImages::renderSprites,
                "generate-styles.png", GeneratorDocImages::renderStyles,
                "generate-parts.png", GeneratorDocImages::renderWorldParts,
                "generate-worlds.png", GeneratorDocImages::renderWorlds,
                "generate-sketch.png", () -> ContactSheet.renderGrid(renderPostProcessSteps(), 6));
    }

    private static BufferedImage renderSprites() {
        return ContactSheet.renderGrid(
                SPRITE_KINDS.stream()
                        .flatMap(kind -> generateThumbnails(kind, GeneratorPalette.ofStyle(null), 1, 26))
                        .toList(),
                13);
    }

    private static BufferedImage renderStyles() {
        return ContactSheet.renderGrid(
                Stream.of("nes-sprite", "gameboy-sprite", "pico-8", "eight-inks")
                        .map(style -> GeneratorPalette.ofStyle(BuiltInProfiles.get(style)))
                        .flatMap(palette ->
                                SPRITE_KINDS.stream().flatMap(kind -> generateThumbnails(kind, palette, 5, 8)))
                        .toList(),
                12);
    }

    private static BufferedImage renderWorldParts() {
        return ContactSheet.joinVertically(
                List.of(renderRow("tile", 8), renderRow("block", 12), renderRow("stack", 8)));
    }

    private static BufferedImage renderRow(String kind, int count) {
        return ContactSheet.renderGrid(
                generateThumbnails(kind, GeneratorPalette.ofStyle(null), 1, count)
                        .toList(),
                count);
    }

    private static BufferedImage renderWorlds() {
        return ContactSheet.renderGrid(
                List.of(
                        renderInView("terrain", 1, "terrain"),
                        renderInView("track", 1, "mode7"),
                        renderInView("dungeon", 3, "top-down")),
                3);
    }

    private static ArgbImage renderInView(String kind, int seed, String viewId) {
        Sprite sprite = new GeneratorRunner(GeneratorPalette.ofStyle(null))
                .generate(GeneratorRegistry.getByName(kind), Seed.of(seed));
        return ViewDocImages.renderInView(sprite, viewId, 292, 200);
    }

    private static Stream<ArgbImage> generateThumbnails(
            String kind, GeneratorPalette palette, int firstSeed, int lastSeed) {
        SpriteGenerator generator = GeneratorRegistry.getByName(kind);
        return IntStream.rangeClosed(firstSeed, lastSeed)
                .mapToObj(seed ->
                        generator.renderThumbnail(new GeneratorRunner(palette).generate(generator, Seed.of(seed))));
    }

    /** Renders one noisy silhouette, adding a post-processing step or changing the light in each image. */
    private static List<ArgbImage> renderPostProcessSteps() {
        GeneratorPalette generatorPalette = GeneratorPalette.ofStyle(null);
        int fillIndex = generatorPalette.findNearestIndex(0xf77622);
        IndexedImage.Builder silhouette = IndexedImage.builder(46, 46, generatorPalette.getTransparentIndex());
        int[][] discs = {{23, 30, 14}, {23, 22, 10}, {24, 15, 8}, {26, 6, 2}, {27, 4, 2}};
        for (int[] disc : discs) {
            PointSets.forEach(Mask.of(silhouette.getBounds()), (x, y) -> {
                if (Math.hypot(x + 0.5 - disc[0], y + 0.5 - disc[1]) < disc[2]) {
                    silhouette.set(x, y, fillIndex);
                }
            });
        }
        silhouette
                .set(4, 9, fillIndex)
                .set(43, 40, fillIndex)
                .set(20, 28, generatorPalette.getTransparentIndex())
                .set(29, 33, generatorPalette.getTransparentIndex());
        return Stream.of(
                        new SilhouettePostProcessor(
                                false, ShadingMode.FLAT, LightDirection.TOP_LEFT, null, OutlineStyle.NONE),
                        new SilhouettePostProcessor(
                                true, ShadingMode.FLAT, LightDirection.TOP_LEFT, null, OutlineStyle.NONE),
                        new SilhouettePostProcessor(
                                true, ShadingMode.ROUND, LightDirection.TOP_LEFT, null, OutlineStyle.NONE),
                        new SilhouettePostProcessor(
                                true, ShadingMode.ROUND, LightDirection.TOP_LEFT, null, OutlineStyle.DARK),
                        new SilhouettePostProcessor(
                                true, ShadingMode.GLOSSY, LightDirection.TOP_RIGHT, null, OutlineStyle.SELECTIVE),
                        new SilhouettePostProcessor(
                                true, ShadingMode.BEVELED, LightDirection.TOP, null, OutlineStyle.DARK))
                .map(postProcessor -> Composition.of(
                                Sprite.of(
                                        postProcessor.applyTo(silhouette.build(), generatorPalette),
                                        generatorPalette.getPalette()),
                                0)
                        .renderArgb())
                .toList();
    }
}

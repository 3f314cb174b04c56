package inkstack.bench;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.tools.texturepacker.TexturePacker;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorMode;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.export.ExportOutput;
import inkstack.export.OutputTransaction;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Benchmarks complete commands, including startup, against TexturePacker, gifsicle and, if it is on the PATH,
 * LibreSprite.
 */
public final class ExportBenchmark {
    private static final int RUN_COUNT = 3;

    private static final int SHORT_RUN_COUNT = 15;

    /** A LibreSprite command that takes longer is timed once. */
    private static final int MAX_REPEATED_MILLIS = 2000;

    private static final boolean HAS_LIBRESPRITE = ProcessRunner.isOnPath("libresprite");

    private final BenchmarkHarness bench;
    private final ProcessRunner runner;
    private final Path directory;
    private final Random random;
    private String packerArchive;

    ExportBenchmark(BenchmarkHarness bench, ProcessRunner runner) {
        this.bench = bench;
        this.runner = runner;
        directory = runner.resolveFile("");
        random = bench.createRandom();
    }

    static void run(BenchmarkHarness bench) throws Exception {
        ProcessRunner runner = new ProcessRunner(bench);
        ExportBenchmark suite = new ExportBenchmark(bench, runner);
        suite.benchmarkSmallSheet();
        Sprite medium = suite.createSprite(128, 8, 120);
        suite.benchmarkMediumSheet(medium);
        suite.benchmarkPacking("packed sheet, medium", List.of(medium), false, 2);
        suite.benchmarkPacking(
                "packed atlas, 200 sprites",
                Stream.generate(() -> suite.createSprite(32, 4, 8)).limit(200).toList(),
                true,
                12);
        Sprite large = suite.createSprite(1024, 8, 64);
        suite.benchmarkSheetAndSave("large", large);
        suite.benchmarkGif(large);
        suite.benchmarkSheetAndSave("rgb", ColorMode.RGB.applyTo(suite.createSprite(512, 8, 48)));
    }

    /** Uses the command line of the Aseprite Wizard plug-in for both programs. */
    private void benchmarkSmallSheet() throws Exception {
        Sprite sprite = createSprite(32, 4, 8);
        AsepriteWriter.save(sprite, directory.resolve("small.aseprite"));
        runner.installArchive("batch");
        String arguments = "-b --list-tags --data %1$s.json --format json-array --sheet %1$s.png small.aseprite";
        compareWithLibreSprite(
                "one small sheet with data, by -b",
                SHORT_RUN_COUNT,
                arguments.formatted("ours"),
                arguments.formatted("theirs"),
                "png",
                1 / 1.5);
        verifySheets(sprite);
    }

    private void benchmarkMediumSheet(Sprite sprite) throws Exception {
        AsepriteWriter.save(sprite, directory.resolve("medium.aseprite"));
        compareWithLibreSprite(
                "packed sheet with data, medium",
                RUN_COUNT,
                "sheet medium.aseprite -o ours.png --data ours.json --layout packed --trim",
                "-b --trim medium.aseprite --sheet-pack --sheet theirs.png --data theirs.json",
                "png",
                25);
        verifySheets(sprite);
    }

    /** Checks the first and last frame of each program's sheet, at the rectangles that its data gives. */
    private void verifySheets(Sprite sprite) throws IOException {
        for (String stem : HAS_LIBRESPRITE ? List.of("ours", "theirs") : List.of("ours")) {
            BufferedImage sheet = ImageIO.read(directory.resolve(stem + ".png").toFile());
            JsonElement data = JsonParser.parseString(Files.readString(directory.resolve(stem + ".json")))
                    .getAsJsonObject()
                    .get("frames");
            List<JsonElement> frames = data.isJsonArray()
                    ? data.getAsJsonArray().asList()
                    : List.copyOf(data.getAsJsonObject().asMap().values());
            BenchmarkHarness.verifyOutput(frames.size() == sprite.getFrameCount(), "the frame count of " + stem);
            for (int frame : List.of(0, frames.size() - 1)) {
                Rect cell = readRect(frames.get(frame), "frame");
                BenchmarkHarness.verifyOutput(
                        Arrays.equals(
                                CliExportFixture.getArgbPixels(
                                        sheet.getSubimage(cell.x(), cell.y(), cell.width(), cell.height())),
                                EncodableImage.of(sprite, frame)
                                        .crop(readRect(frames.get(frame), "spriteSourceSize"))
                                        .colors()
                                        .getPixels()),
                        "frame " + frame + " of " + stem + ".png");
            }
        }
    }

    private static Rect readRect(JsonElement frame, String key) {
        JsonObject rect = frame.getAsJsonObject().getAsJsonObject(key);
        return new Rect(
                rect.get("x").getAsInt(),
                rect.get("y").getAsInt(),
                rect.get("w").getAsInt(),
                rect.get("h").getAsInt());
    }

    private void benchmarkPacking(String label, List<Sprite> sprites, boolean fast, double targetRatio)
            throws Exception {
        String name = fast ? "batch" : "medium";
        List<String> inputs = new ArrayList<>();
        for (Sprite sprite : sprites) {
            String stem = name + inputs.size();
            inputs.add(stem + ".aseprite");
            AsepriteWriter.save(sprite, directory.resolve(stem + ".aseprite"));
            OutputTransaction.write(
                    IntStream.range(0, sprite.getFrameCount())
                            .mapToObj(frame -> ExportOutput.ofPng(
                                    directory.resolve(name).resolve(stem + "_" + frame + ".png"),
                                    () -> EncodableImage.of(sprite, frame)))
                            .toList(),
                    List.of());
        }
        // TexturePacker is several times quicker on many frames when its pages are small.
        int side = fast ? 1024 : 4096;
        Files.writeString(directory.resolve("settings.json"), """
                {pot: false, paddingX: 0, paddingY: 0, edgePadding: false, bleed: false, silent: true,
                 stripWhitespaceX: true, stripWhitespaceY: true, maxWidth: %d, maxHeight: %d, fast: %b}
                """.formatted(side, side, fast));
        String baselineArguments = name + " packed " + name + " settings.json";
        packerArchive = packerArchive != null
                ? packerArchive
                : runner.createCdsArchive("packer.jsa", TexturePacker.class, baselineArguments);
        runner.compareWithBaseline(
                label,
                RUN_COUNT,
                "sheet " + String.join(" ", inputs) + " -o ours.png --format libgdx --layout packed --trim --merge",
                "TexturePacker",
                runner.timeCommand(1, runner.createJavaCommand(TexturePacker.class, baselineArguments, packerArchive)),
                targetRatio);
        TextureAtlasData atlas = readAtlas("ours.atlas");
        BenchmarkHarness.verifyOutput(
                atlas.getRegions().size
                        == sprites.stream().mapToInt(Sprite::getFrameCount).sum(),
                "a region for each frame");
        BufferedImage page = ImageIO.read(directory.resolve("ours.png").toFile());
        for (TextureAtlasData.Region region : atlas.getRegions()) {
            EncodableImage frame = EncodableImage.of(
                    sprites.get(sprites.size() == 1 ? 0 : inputs.indexOf(region.name + ".aseprite")), region.index);
            BenchmarkHarness.verifyOutput(
                    Arrays.equals(
                            CliExportFixture.getArgbPixels(
                                    page.getSubimage(region.left, region.top, region.width, region.height)),
                            frame.crop(frame.computeContentBounds()).colors().getPixels()),
                    "the pixels of " + region.name);
        }
        bench.reportValue(
                "    fullness",
                "%.1f%% filled; TexturePacker %.1f%%"
                        .formatted(
                                computeOccupancyPercent(atlas),
                                computeOccupancyPercent(readAtlas("packed/" + name + ".atlas"))));
    }

    private void benchmarkSheetAndSave(String name, Sprite sprite) throws Exception {
        String file = name + ".aseprite";
        AsepriteWriter.save(sprite, directory.resolve(file));
        compareWithLibreSprite(
                "sheet with data, " + name,
                RUN_COUNT,
                "sheet " + file + " -o ours.png --data ours.json",
                "-b " + file + " --sheet theirs.png --data theirs.json",
                "png",
                4);
        verifySheets(sprite);
        compareWithLibreSprite(
                "open and save, " + name,
                RUN_COUNT,
                "-b " + file + " --save-as ours.aseprite",
                "-b " + file + " --save-as theirs.aseprite",
                "aseprite",
                8);
        verifyLastFrames(sprite, "aseprite");
        BenchmarkHarness.verifyOutput(
                AsepriteReader.read(directory.resolve(file))
                        .layers()
                        .equals(AsepriteReader.read(directory.resolve("ours.aseprite"))
                                .layers()),
                "the saved file's layers");
    }

    private void benchmarkGif(Sprite sprite) throws Exception {
        compareWithLibreSprite(
                "GIF, large",
                RUN_COUNT,
                "export large.aseprite -o ours.gif",
                "-b large.aseprite --save-as theirs.gif",
                "gif",
                4);
        verifyLastFrames(sprite, "gif");
        if (ProcessRunner.isOnPath("gifsicle")) {
            runner.timeCommand(1, ProcessRunner.splitArguments("gifsicle -O3 ours.gif -o small.gif"));
            bench.reportValue(
                    "    size",
                    "%.1f%% of what gifsicle -O3 makes of it"
                            .formatted(
                                    100 * runner.getSizeMegabytes("ours.gif") / runner.getSizeMegabytes("small.gif")));
        }
    }

    private void verifyLastFrames(Sprite sprite, String extension) {
        int lastFrame = sprite.getFrameCount() - 1;
        for (String stem : HAS_LIBRESPRITE ? List.of("ours.", "theirs.") : List.of("ours.")) {
            Sprite saved =
                    SpriteFiles.openLazily(directory.resolve(stem + extension)).sprite();
            BenchmarkHarness.verifyOutput(
                    Arrays.equals(
                            CliExportFixture.getArgbPixels(saved, lastFrame),
                            CliExportFixture.getArgbPixels(sprite, lastFrame)),
                    "the last frame of " + stem + extension);
        }
    }

    /** LibreSprite exits with 0 even when it fails, so the caller must verify {@code theirs.<extension>}. */
    private void compareWithLibreSprite(
            String label,
            int runCount,
            String arguments,
            String baselineArguments,
            String extension,
            double targetRatio)
            throws Exception {
        for (String name : List.of("ours.json", "ours." + extension, "theirs.json", "theirs." + extension)) {
            Files.deleteIfExists(directory.resolve(name));
        }
        if (!HAS_LIBRESPRITE) {
            ProcessRunner.Timing timing = runner.timeInstalled(runCount, arguments);
            bench.reportValue(
                    label,
                    "%9.3f ms   %d MiB; libresprite is not on the path".formatted(timing.millis(), timing.mebibytes()));
            return;
        }
        List<String> baselineCommand = ProcessRunner.splitArguments("libresprite " + baselineArguments);
        ProcessRunner.Timing baselineTiming = runner.timeCommand(1, baselineCommand);
        if (baselineTiming.millis() < MAX_REPEATED_MILLIS) {
            baselineTiming = runner.timeCommand(runCount, baselineCommand);
        }
        runner.compareWithBaseline(label, runCount, arguments, "LibreSprite", baselineTiming, targetRatio);
        bench.reportValue(
                "    size",
                "%9.3f MB   %-22s %9.3f MB"
                        .formatted(
                                runner.getSizeMegabytes("ours." + extension),
                                "LibreSprite",
                                runner.getSizeMegabytes("theirs." + extension)));
    }

    /** Creates a sprite whose layers are dithered discs at a random offset in each frame. */
    Sprite createSprite(int side, int layerCount, int frameCount) {
        List<Layer> layers = new ArrayList<>();
        for (int id = 0; id < layerCount; id++) {
            IndexedImage discs = createDiscImage(side * 7 / 8);
            int offsetBound = side - discs.getWidth() + 1;
            layers.add(Layer.createImageLayer(id, "Layer " + id)
                    .withCels(CelTrack.of(
                            frameCount,
                            frame -> new Cel(frame, random.nextInt(offsetBound), random.nextInt(offsetBound), discs))));
        }
        return Sprite.createBlank(side, side, AsciiImages.PALETTE, 0)
                .withFrames(Collections.nCopies(frameCount, AnimationFrame.DEFAULT))
                .withLayers(layers);
    }

    private IndexedImage createDiscImage(int side) {
        IndexedImage.Builder image = IndexedImage.builder(side, side, 0);
        for (int disc = 0; disc < 2 + side / 32; disc++) {
            int radius = 3 + random.nextInt(Math.min(48, side / 4));
            Point center = new Point(random.nextInt(side), random.nextInt(side));
            int shade = 1 + random.nextInt(12);
            for (int y = -radius; y <= radius; y++) {
                for (int x = -radius; x <= radius; x++) {
                    if (x * x + y * y <= radius * radius) {
                        image.set(
                                center.x() + x,
                                center.y() + y,
                                shade + (y + radius + random.nextInt(3)) * 3 / (2 * radius + 3));
                    }
                }
            }
        }
        return image.build();
    }

    private TextureAtlasData readAtlas(String name) {
        FileHandle file = new FileHandle(directory.resolve(name).toFile());
        return new TextureAtlasData(file, file.parent(), false);
    }

    private static double computeOccupancyPercent(TextureAtlasData atlas) {
        Set<List<Object>> visited = new HashSet<>();
        double coveredArea = 0;
        double totalArea = 0;
        for (TextureAtlasData.Region region : atlas.getRegions()) {
            coveredArea +=
                    visited.add(List.of(region.page, region.left, region.top)) ? region.width * region.height : 0;
        }
        for (TextureAtlasData.Page page : atlas.getPages()) {
            totalArea += page.width * page.height;
        }
        return 100 * coveredArea / totalArea;
    }
}

package inkstack.export.sheetimport;

import inkstack.document.AnimationFrame;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.export.NameTemplate;
import inkstack.io.SpriteFiles;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.LoadedSprite;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.SharedPaletteBuilder;
import inkstack.io.image.SingleLayerSpriteFactory;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import inkstack.util.ParallelJobs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Image files with consecutive numbers, such as {@code walk8.png}, {@code walk9.png} and {@code walk10.png}.
 *
 * @param files in ascending order; one file if it starts no sequence
 */
public record NumberedImages(List<Path> files) {
    private static final Set<String> STILL_EXTENSIONS =
            Set.of("png", "jpg", "jpeg", "bmp", "tif", "tiff", "tga", "pcx", "qoi", "webp");

    /** Returns whether the name of {@code file} has a number and the extension of a still image. Reads no file. */
    public static boolean hasNumberedName(Path file) {
        String baseName = FileNames.getBaseName(file);
        return STILL_EXTENSIONS.contains(FileNames.getExtension(file))
                && NameTemplate.findTrailingDigits(baseName) < baseName.length();
    }

    /** Returns {@code firstFile} and the files that follow it without a gap. An animated or unreadable file starts no sequence. */
    public static NumberedImages find(Path firstFile) {
        List<Path> files = new ArrayList<>(List.of(firstFile));
        if (hasNumberedName(firstFile)) {
            String baseName = FileNames.getBaseName(firstFile);
            int digitsIndex = NameTemplate.findTrailingDigits(baseName);
            NameTemplate.Placeholder number = new NameTemplate.Placeholder("", baseName.substring(digitsIndex));
            String suffix = String.valueOf(firstFile.getFileName()).substring(baseName.length());
            IntFunction<Path> pathOf = index ->
                    firstFile.resolveSibling(baseName.substring(0, digitsIndex) + number.formatIndex(index) + suffix);
            if (Files.isRegularFile(pathOf.apply(1)) && isStillImage(firstFile)) {
                while (Files.isRegularFile(pathOf.apply(files.size()))) {
                    files.add(pathOf.apply(files.size()));
                }
            }
        }
        return new NumberedImages(List.copyOf(files));
    }

    private static boolean isStillImage(Path file) {
        try {
            return SpriteFiles.open(file).sprite().getFrameCount() == 1;
        } catch (FileException _) {
            // Opening the file by itself reports the error.
            return false;
        }
    }

    /** Returns {@link #find} for each of {@code files}, in order, except those in the sequence of another. */
    public static List<NumberedImages> findAll(List<Path> files) {
        Map<Path, NumberedImages> sequencesByFirstFile = new HashMap<>();
        Set<Path> coveredFiles = new HashSet<>();
        List<Path> sortedFiles = new ArrayList<>(files);
        // Within a sequence, this is the numeric order.
        sortedFiles.sort(
                Comparator.<Path>comparingInt(file -> file.toString().length()).thenComparing(Path::toString));
        for (Path file : sortedFiles) {
            if (!coveredFiles.contains(file)) {
                NumberedImages sequence = find(file);
                sequencesByFirstFile.put(file, sequence);
                coveredFiles.addAll(sequence.files);
            }
        }
        return files.stream()
                .flatMap(file -> Stream.ofNullable(sequencesByFirstFile.get(file)))
                .toList();
    }

    public Path getFirstFile() {
        return files.getFirst();
    }

    public boolean isSequence() {
        return files.size() > 1;
    }

    /** Returns the base name without its number and the separator before it, if that leaves any text. */
    public String getName() {
        String baseName = FileNames.getBaseName(getFirstFile());
        String name =
                baseName.substring(0, NameTemplate.findTrailingDigits(baseName)).replaceFirst("[-_. ]+$", "");
        return name.isEmpty() ? baseName : name;
    }

    /**
     * Reads the files as the frames of one sprite, in exact colors. The first palette keeps its indices. Images of
     * different sizes are aligned at the top left of a canvas that holds them all.
     *
     * @throws InvalidRequestException if a file is unreadable, or there are too many
     */
    public LoadedSprite loadAnimation() {
        SpriteLimits.requireFrameCount(files.size());
        List<EncodableImage> images = new ArrayList<>();
        List<AnimationFrame> frames = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        Set<ColorMode> modes = EnumSet.noneOf(ColorMode.class);
        List<LoadedSprite> sources =
                ParallelJobs.streamElements(files).map(SpriteFiles::open).toList();
        for (int index = 0; index < files.size(); index++) {
            Sprite sprite = sources.get(index).sprite();
            for (String warning : sources.get(index).warnings()) {
                warnings.add("in " + files.get(index).getFileName() + ", " + warning);
            }
            modes.add(ColorMode.of(sprite));
            for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
                images.add(EncodableImage.of(sprite, frame));
                frames.add(AnimationFrame.DEFAULT.withDuration(
                        sprite.frames().get(frame).durationMillis()));
            }
        }
        Sprite animation = createSprite(images, frames);
        ColorMode mode = modes.size() == 1 && !animation.hasTrueColor()
                ? modes.iterator().next()
                : ColorMode.RGB;
        return new LoadedSprite(
                PixelRatio.of(sources.getFirst().sprite()).applyTo(mode.applyTo(animation)),
                warnings,
                LoadedSprite.Fidelity.CONVERTED);
    }

    private static Sprite createSprite(List<EncodableImage> images, List<AnimationFrame> frames) {
        Rect canvas = images.stream().map(EncodableImage::getBounds).reduce(Rect.EMPTY, Rect::union);
        boolean needsPadding =
                images.stream().anyMatch(image -> !image.getBounds().equals(canvas));
        List<EncodableImage> unified = SharedPaletteBuilder.unify(images, needsPadding);
        if (SharedPaletteBuilder.isShared(unified, needsPadding)) {
            return Sprite.ofFrames(
                            unified.stream()
                                    .map(image -> ((EncodableImage.Indexed) image)
                                            .image()
                                            .crop(canvas))
                                    .toList(),
                            ((EncodableImage.Indexed) unified.getFirst()).palette())
                    .withFrames(frames);
        }
        HeapGuard.requireAvailable((long) Integer.BYTES * canvas.width() * canvas.height() * images.size());
        List<ArgbImage> colors = DecodeResult.createLazyList(
                images.size(), index -> padImage(images.get(index).colors(), canvas));
        return SingleLayerSpriteFactory.fromTrueColor(colors, null, frames, List.of())
                .toSprite();
    }

    private static ArgbImage padImage(ArgbImage image, Rect canvas) {
        int[] pixels = new int[canvas.width() * canvas.height()];
        for (int y = 0; y < image.getHeight(); y++) {
            System.arraycopy(image.getPixels(), y * image.getWidth(), pixels, y * canvas.width(), image.getWidth());
        }
        return new ArgbImage(canvas.width(), canvas.height(), pixels);
    }
}

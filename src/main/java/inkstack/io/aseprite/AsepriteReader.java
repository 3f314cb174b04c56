package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.MaxIndexTracker;
import inkstack.io.core.SpriteDecoder;
import inkstack.raster.IndexedImage;
import inkstack.raster.PixelPool;
import inkstack.util.ParallelJobs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code .aseprite} files of any format version and color mode (indexed, grayscale or RGBA).
 *
 * <p>Games normally call {@link #read(Path)}. Instances are immutable and thread-safe.
 */
public final class AsepriteReader implements SpriteDecoder {
    /**
     * Blank rows use no memory but still take time to decode, so cels are limited to this many pixels per byte of
     * available heap.
     */
    private static final int MAX_PIXELS_PER_HEAP_BYTE = 16;

    /** Minimum total pixel count for lazy decoding. Smaller files are not worth decompressing twice. */
    private static final long MIN_LAZY_PIXEL_COUNT = 1 << 24;

    private final boolean lazy;

    /** Creates a reader that decodes every cel eagerly. */
    public AsepriteReader() {
        this(false);
    }

    private AsepriteReader(boolean lazy) {
        this.lazy = lazy;
    }

    /**
     * Creates a reader for callers that visit frames sequentially. Every cel of a large file is validated up
     * front, but only the pixels of a few frames stay in memory; the others are decompressed again on access.
     *
     * @return a reader that decodes large files lazily and all other files eagerly
     */
    public static AsepriteReader createLazy() {
        return new AsepriteReader(true);
    }

    /**
     * Reads a sprite with all its layers, frames, tags and tilesets. An indexed file keeps its palette indices. An RGBA
     * or grayscale file is converted to indexed color; layers whose colors do not fit in the palette keep their true colors.
     *
     * @param file the path of the {@code .aseprite} file
     * @return the immutable sprite
     * @throws inkstack.io.core.FileException if the file cannot be read, is corrupt, or exceeds the size or memory
     *     limits; the message starts with the path
     */
    public static Sprite read(Path file) {
        return AtomicFile.read(
                file, content -> new AsepriteReader().decode(content).toSprite());
    }

    /**
     * Returns whether {@code content} starts with an {@code .aseprite} header.
     *
     * @param content the bytes of the file
     * @param fileName ignored, since the format has a signature
     * @return {@code true} if the header's magic number matches
     */
    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return AsepriteHeader.hasSignature(content);
    }

    /**
     * Decodes a file that is already in memory.
     *
     * @param content the bytes of the whole file; not copied, so the caller must not modify them afterward
     * @return the indexed sprite, or true-color images that are converted on request
     * @throws InvalidRequestException if {@code content} is not a valid {@code .aseprite} file, or exceeds the size or
     *     memory limits
     */
    @Override
    public DecodeResult decode(byte[] content) {
        if (!AsepriteHeader.hasSignature(content)) {
            throw new InvalidRequestException("not an .aseprite file; expected magic number 0xa5e0 at offset 4");
        }
        ParsedAsepriteFile file = new ParsedAsepriteFile(content);
        PixelPool pool = lazy ? createPool(file) : null;
        if (file.header.bitsPerPixel() != AsepriteHeader.INDEXED) {
            return new ColorFileDecoder(file).decode(pool);
        }
        int transparentIndex = file.header.transparentIndex();
        return DecodeResult.of(readIndexed(
                file,
                (image, indexTracker) -> pool == null
                        ? image.toIndexed(transparentIndex, indexTracker, file.budget)
                        : image.toLazyIndexed(transparentIndex, indexTracker, pool, file.budget)));
    }

    /** Returns null if {@code file} is small enough to decode eagerly. */
    private static @Nullable PixelPool createPool(ParsedAsepriteFile file) {
        if (EncodedImage.sumPixelCounts(file.getImages()) < MIN_LAZY_PIXEL_COUNT) {
            return null;
        }
        // Each core processes one frame and may compare it with a second one.
        return new PixelPool(Math.max(
                MIN_LAZY_PIXEL_COUNT,
                2 * file.computeMaxFramePixelCount() * Runtime.getRuntime().availableProcessors()));
    }

    /** Assembles the sprite of an indexed file. {@code decoder} is called concurrently on all cores. */
    static LoadedSprite readIndexed(
            ParsedAsepriteFile file, BiFunction<EncodedImage, MaxIndexTracker, IndexedImage> decoder) {
        int transparentIndex = file.header.transparentIndex();
        int paletteSize = Math.max(transparentIndex + 1, file.getPalette().size());
        for (AnimationFrame frame : file.frames) {
            paletteSize = Math.max(
                    paletteSize, Objects.requireNonNull(frame.palette()).size());
        }
        MaxIndexTracker indexTracker = new MaxIndexTracker(paletteSize);
        List<EncodedImage> images = file.getImages();
        long pixelCount = EncodedImage.sumPixelCounts(images);
        HeapGuard.requireAvailable(pixelCount / MAX_PIXELS_PER_HEAP_BYTE);
        SpriteAssembler assembler = new SpriteAssembler(file, transparentIndex, file.budget);
        assembler.addImages(
                images,
                ParallelJobs.map(images.size(), pixelCount, index -> decoder.apply(images.get(index), indexTracker)));

        // An index beyond the palette has no color, so it is padded with a transparent entry.
        Palette palette = indexTracker.padPalette(file.getPalette(), Argb.TRANSPARENT);
        List<AnimationFrame> frames = new ArrayList<>();
        for (AnimationFrame frame : file.frames) {
            Palette framePalette = indexTracker.padPalette(Objects.requireNonNull(frame.palette()), Argb.TRANSPARENT);
            frames.add(new AnimationFrame(frame.durationMillis(), framePalette.equals(palette) ? null : framePalette));
        }
        LoadedSprite loaded = assembler.build(palette, frames);
        loaded = loaded.withSprite(WorkingPalette.matchToIndexed(loaded.sprite()));
        return file.isPaletteTruncated()
                ? loaded.withConversion(loaded.sprite(), List.of("palette entries beyond the first 256 were discarded"))
                : loaded;
    }
}

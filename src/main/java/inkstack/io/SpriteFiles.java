package inkstack.io;

import inkstack.color.QuantizationOptions;
import inkstack.document.InvalidRequestException;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.FlattenedAsepriteReader;
import inkstack.io.atlas.AtlasFile;
import inkstack.io.awt.ImageIoDecoder;
import inkstack.io.awt.PluginFormat;
import inkstack.io.console.Pico8Decoder;
import inkstack.io.console.TileDecoder;
import inkstack.io.container.JsonNode;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.io.core.ReferencingFile;
import inkstack.io.core.SpriteDecoder;
import inkstack.io.image.GifDecoder;
import inkstack.io.image.PngDecoder;
import inkstack.io.image.QoiDecoder;
import inkstack.io.layered.ArchiveDecoder;
import inkstack.io.layered.LegacyPixeloramaDecoder;
import inkstack.io.layered.PiskelDecoder;
import inkstack.io.tiled.TiledFile;
import inkstack.io.vox.VoxDecoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Loads sprite and image files, detecting the format from the content. */
public final class SpriteFiles {
    /** Extensions of the supported formats, for file dialog filters. */
    public static final List<String> EXTENSIONS = List.of(
            "aseprite",
            "ase",
            "png",
            "apng",
            "gif",
            "vox",
            "chr",
            "2bpp",
            "jpg",
            "jpeg",
            "bmp",
            "tif",
            "tiff",
            "wbmp",
            "tga",
            "pcx",
            "iff",
            "ilbm",
            "lbm",
            "webp",
            "psd",
            "qoi",
            "ora",
            "piskel",
            "pxo",
            "pyxel");

    /**
     * Extensions of maps, atlases and cartridges. They open like any sprite, but scans of a directory skip them: they
     * are usually outputs, and other programs use some of these extensions.
     */
    public static final List<String> DATA_EXTENSIONS = List.of("tmx", "tsx", "tmj", "tsj", "atlas", "json", "p8");

    private static final int MIN_FLATTEN_FILE_BYTES = 1 << 18;

    private SpriteFiles() {}

    /**
     * Loads a file. Colors that do not fit in a palette are kept as true colors. A linked sprite takes the current content of its shared palette.
     *
     * @throws FileException if the file cannot be read or decoded
     */
    public static LoadedSprite open(Path file) {
        return open(file, QuantizationOptions.DEFAULT);
    }

    /** Loads a file and applies {@code quantization} to its original colors, whether indexed or true color. */
    public static LoadedSprite open(Path file, QuantizationOptions quantization) {
        return open(file, quantization, PaletteLinkResolver.STORED, new AsepriteReader());
    }

    /** Like {@link #open(Path)}, with the shared palette that {@code linkResolver} selects. */
    public static LoadedSprite open(Path file, PaletteLinkResolver linkResolver) {
        return open(file, QuantizationOptions.DEFAULT, linkResolver, new AsepriteReader());
    }

    /** Like {@link #open(Path)}, but trades CPU time for memory; see {@link AsepriteReader#createLazy}. */
    public static LoadedSprite openLazily(Path file) {
        return openLazily(file, QuantizationOptions.DEFAULT);
    }

    public static LoadedSprite openLazily(Path file, QuantizationOptions quantization) {
        return openLazily(file, quantization, PaletteLinkResolver.STORED);
    }

    /** {@code linkResolver} is applied before {@code quantization}. */
    public static LoadedSprite openLazily(
            Path file, QuantizationOptions quantization, PaletteLinkResolver linkResolver) {
        return open(file, quantization, linkResolver, AsepriteReader.createLazy());
    }

    /**
     * Loads a file for a caller that only uses flattened frames. The layers may be returned merged, in which case only
     * visible pixels affect quantization.
     */
    public static LoadedSprite openForFlattening(Path file, QuantizationOptions quantization) {
        boolean shouldFlatten = !quantization.isUnconstrained() || file.toFile().length() > MIN_FLATTEN_FILE_BYTES;
        Optional<LoadedSprite> flattened = shouldFlatten ? FlattenedAsepriteReader.open(file) : Optional.empty();
        // A shared palette may have translucent colors that the stored copy lacks, and those blend between layers.
        return flattened.isPresent()
                        && PaletteLink.find(flattened.get().sprite()).isEmpty()
                ? quantize(flattened.get(), quantization)
                : openLazily(file, quantization);
    }

    /** Decodes a file without quantizing it or resolving its link, for callers that need the original colors or choose the options later. */
    public static DecodeResult decode(Path file) {
        return AtomicFile.read(
                file, content -> decode(content, file, new AsepriteReader(), PaletteLinkResolver.STORED));
    }

    /** Decodes an image or a sprite in memory, and never a map or an atlas. {@code file} only supplies the name. */
    public static DecodeResult decode(byte[] content, Path file) {
        return decodeBySignature(content, file, AsepriteReader.createLazy())
                .orElseGet(() -> decodeWithImageIo(content, file));
    }

    /** Returns the files from which the map or atlas {@code file} takes its pixels; empty for any other or an unreadable file. */
    public static List<Path> listReferencedFiles(Path file) {
        try {
            return EXTENSIONS.contains(FileNames.getExtension(file))
                    ? List.of()
                    : AtomicFile.read(file, content -> parseReferencingFile(content, file))
                            .map(ReferencingFile::getReferencedFiles)
                            .orElse(List.of());
        } catch (FileException _) {
            // The error is reported when the file is opened.
            return List.of();
        }
    }

    private static LoadedSprite open(
            Path file,
            QuantizationOptions quantization,
            PaletteLinkResolver linkResolver,
            AsepriteReader asepriteReader) {
        return AtomicFile.read(file, content -> {
            DecodeResult decoded = decode(content, file, asepriteReader, linkResolver);
            LoadedSprite loaded = decoded.convert(quantization);
            if (linkResolver.equals(PaletteLinkResolver.STORED)
                    && !loaded.sprite().settings().getJsonByName().containsKey(PaletteLink.SETTING_NAME)) {
                return decoded.isTrueColor() ? loaded : quantize(loaded, quantization);
            }
            // Entries match by exact color, so the link applies to the original colors.
            LoadedSprite exact = quantization.equals(QuantizationOptions.DEFAULT)
                    ? loaded
                    : decoded.convert(QuantizationOptions.DEFAULT);
            return quantize(exact.withSprite(linkResolver.resolveLink(exact.sprite(), file)), quantization);
        });
    }

    /** Quantizes a sprite that was loaded in its exact colors. */
    public static LoadedSprite quantize(LoadedSprite indexed, QuantizationOptions quantization) {
        if (quantization.isUnconstrained()) {
            return indexed;
        }
        SpriteRecoloring.Result quantized = SpriteRecoloring.reduceColors(indexed.sprite(), quantization);
        return indexed.withQuantization(quantized.sprite(), quantized.conversionWarnings());
    }

    private static DecodeResult decode(
            byte[] content, Path file, AsepriteReader asepriteReader, PaletteLinkResolver linkResolver) {
        // Another resolver applies to the assembled sprite instead.
        PaletteLinkResolver imageLinkResolver =
                linkResolver.equals(PaletteLinkResolver.STORED) ? linkResolver : PaletteLinkResolver.ofNone();
        return decodeBySignature(content, file, asepriteReader)
                .or(() -> parseReferencingFile(content, file)
                        .map(parsed -> DecodeResult.of(
                                parsed.loadSprite(image -> loadReferencedImage(image, imageLinkResolver)))))
                .orElseGet(() -> decodeWithImageIo(content, file));
    }

    private static Optional<ReferencingFile> parseReferencingFile(byte[] content, Path file) {
        return JsonNode.parseIfObject(content)
                .map(root -> TiledFile.parseJson(file, root).orElseGet(() -> AtlasFile.parseJson(file, root)))
                .or(() -> TiledFile.parseXml(file, content))
                .or(() -> AtlasFile.parseGdx(file, content));
    }

    /** Never reads {@code file} as a map or an atlas, so references cannot form a cycle. */
    private static LoadedSprite loadReferencedImage(Path file, PaletteLinkResolver linkResolver) {
        return ReferencingFile.readReference(file, content -> {
            LoadedSprite loaded = decode(content, file).convert(QuantizationOptions.DEFAULT);
            return loaded.withSprite(linkResolver.resolveLink(loaded.sprite(), file));
        });
    }

    private static Optional<DecodeResult> decodeBySignature(byte[] content, Path file, AsepriteReader asepriteReader) {
        if (content.length == 0) {
            throw new InvalidRequestException("file is empty");
        }
        String fileName = String.valueOf(file.getFileName());
        for (SpriteDecoder decoder : List.of(
                asepriteReader,
                new PngDecoder(),
                new GifDecoder(),
                new VoxDecoder(),
                new Pico8Decoder(),
                TileDecoder.CHR,
                TileDecoder.TWO_BPP)) {
            if (decoder.canDecode(content, fileName)) {
                return Optional.of(decoder.decode(content));
            }
        }
        // A separate list, so that the common formats do not load these classes.
        for (SpriteDecoder decoder :
                List.of(new QoiDecoder(), new ArchiveDecoder(), new PiskelDecoder(), new LegacyPixeloramaDecoder())) {
            if (decoder.canDecode(content, fileName)) {
                return Optional.of(decoder.decode(content));
            }
        }
        return Optional.empty();
    }

    private static DecodeResult decodeWithImageIo(byte[] content, Path file) {
        String fileName = String.valueOf(file.getFileName());
        if (ByteReader.hasSignature(content, 0, "ASEF")) {
            throw new InvalidRequestException("file is an Adobe palette; expected a sprite or image");
        }

        // Instantiated late because it loads AWT.
        ImageIoDecoder imageIoDecoder = new ImageIoDecoder();
        if (imageIoDecoder.canDecode(content, fileName)) {
            return imageIoDecoder.decode(content);
        }
        for (SpriteDecoder decoder : PluginFormat.values()) {
            if (decoder.canDecode(content, fileName)) {
                return decoder.decode(content);
            }
        }
        throw new InvalidRequestException("unsupported file format; expected ." + String.join(", .", EXTENSIONS));
    }
}

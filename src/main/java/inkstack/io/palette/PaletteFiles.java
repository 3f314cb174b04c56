package inkstack.io.palette;

import inkstack.color.BuiltInPalettes;
import inkstack.color.ColorList;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.InvalidRequestException;
import inkstack.document.palette.SharedPalette;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.ByteReader;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.SharedPaletteFile;
import inkstack.io.image.PngDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads and writes palette files. Errors are {@link FileException}s that include the path and, for text formats, the
 * line number.
 */
public final class PaletteFiles {
    /** Extensions that identify a file as a palette rather than a sprite or image. */
    private static final List<String> PALETTE_ONLY_EXTENSIONS = List.of("gpl", "pal", "hex", "txt", "act");
    /** Extensions for file dialog filters. */
    public static final List<String> EXTENSIONS = Stream.concat(
                    PALETTE_ONLY_EXTENSIONS.stream(), Stream.of("ase", "aseprite", "png", "gif"))
            .toList();

    private PaletteFiles() {}

    /**
     * Loads a palette from a file or, if no such file exists, returns the built-in palette of that name.
     *
     * @throws FileException if the file is invalid or has more than 256 colors
     */
    public static NamedPalette resolve(String fileOrName) {
        ColorList colorList = resolveColors(fileOrName);
        if (colorList.colors().size() > Palette.MAX_SIZE) {
            throw new FileException(
                    Path.of(fileOrName),
                    "palette has " + colorList.colors().size()
                            + " colors; expected at most 256. Reduce it with 'inkstack palette --colors 256'");
        }
        return colorList.toPalette(Palette.MAX_SIZE);
    }

    /**
     * Like {@link #resolve}, but quantizes to at most {@code maxColorCount} colors. The colors of an image are weighted
     * by pixel count.
     */
    public static NamedPalette resolveQuantized(String fileOrName, int maxColorCount, Consumer<String> warningSink) {
        Path file = Path.of(fileOrName);
        if (SpriteFiles.EXTENSIONS.contains(FileNames.getExtension(file)) && !isPalette(file)) {
            LoadedSprite loaded =
                    SpriteFiles.openLazily(file, QuantizationOptions.DEFAULT.withMaxColors(maxColorCount));
            loaded.warnings().forEach(warningSink);
            Palette palette = loaded.sprite().palette();
            return new NamedPalette(
                    FileNames.getBaseName(file),
                    "",
                    palette.size() > maxColorCount
                            ? palette.selectEntries(
                                    palette.getVisibleIndices(loaded.sprite().transparentIndex()))
                            : palette);
        }
        ColorList colorList = resolveColors(fileOrName);
        NamedPalette namedPalette = colorList.toPalette(maxColorCount);
        if (colorList.colors().size() > maxColorCount) {
            warningSink.accept(colorList.colors().size() + " colors were reduced to "
                    + namedPalette.palette().size());
        }
        return namedPalette;
    }

    private static ColorList resolveColors(String fileOrName) {
        Path file = Path.of(fileOrName);
        if (Files.isRegularFile(file) || fileOrName.matches(".*[./\\\\].*")) {
            return readColors(file);
        }
        return ColorList.of(BuiltInPalettes.find(fileOrName)
                .orElseThrow(() -> new InvalidRequestException(
                        "“" + fileOrName + "” is neither a file nor a built-in palette. Built-in palettes: "
                                + String.join(", ", BuiltInPalettes.NAMES))));
    }

    /** Reads all colors of a palette, sprite or image file, without a limit on their number. */
    public static ColorList readColors(Path file) {
        ColorList colorList = AtomicFile.read(file, content -> {
            try {
                return parse(content, file);
            } catch (IllegalArgumentException exception) {
                throw new InvalidRequestException(String.valueOf(exception.getMessage()));
            }
        });
        if (colorList.colors().isEmpty()) {
            throw new FileException(file, "file contains no colors; expected at least 1");
        }
        return colorList.withDefaultName(FileNames.getBaseName(file));
    }

    /** Returns whether the file is a palette rather than a sprite. */
    public static boolean isPalette(Path file) {
        return PALETTE_ONLY_EXTENSIONS.contains(FileNames.getExtension(file))
                || (FileNames.getExtension(file).equals("ase") && isAdobe(file));
    }

    private static boolean isAdobe(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return ByteReader.hasSignature(
                    in.readNBytes(AdobeSwatchCodec.SIGNATURE.length()), 0, AdobeSwatchCodec.SIGNATURE);
        } catch (IOException exception) {
            // The subsequent attempt to open it as a sprite reports the error.
            return false;
        }
    }

    /** Writes the format that the extension selects, and returns warnings about data that it cannot store. */
    public static List<String> write(NamedPalette palette, Path file) {
        if (getFormat(file) == PaletteFormat.ASE && Files.isRegularFile(file) && !isPalette(file)) {
            throw new FileException(
                    file,
                    "existing file is a sprite and would be overwritten with Adobe swatches; choose another name");
        }
        AtomicFile.write(file, createContent(palette, file));
        return listLosses(palette, file);
    }

    /** Returns an encoder of {@code palette} in the format that the extension of {@code file} names. */
    public static AtomicFile.ContentWriter createContent(NamedPalette palette, Path file) {
        PaletteFormat format = getFormat(file);
        return out -> format.write(palette, out);
    }

    /** Returns what the format that the extension of {@code file} names cannot hold of {@code palette}. */
    public static List<String> listLosses(NamedPalette palette, Path file) {
        return getFormat(file).getWarnings(palette.palette());
    }

    private static PaletteFormat getFormat(Path file) {
        return Arrays.stream(PaletteFormat.values())
                .filter(candidate -> candidate.getExtension().equals(FileNames.getExtension(file)))
                .findFirst()
                .orElseThrow(() -> new FileException(
                        file,
                        "unsupported palette file extension; expected one of "
                                + Arrays.stream(PaletteFormat.values())
                                        .map(candidate -> "." + candidate.getExtension())
                                        .collect(Collectors.joining(", "))));
    }

    private static ColorList parse(byte[] content, Path file) {
        if (SharedPaletteFile.isPaletteFile(file)) {
            List<SharedPalette.Entry> entries = SharedPaletteFile.parse(new String(content, StandardCharsets.UTF_8))
                    .getPalette()
                    .entries();
            return new ColorList(
                    "",
                    "",
                    entries.stream().map(SharedPalette.Entry::color).toList(),
                    entries.stream().map(SharedPalette.Entry::name).toList());
        }
        if (BinaryPaletteReader.isRiff(content)) {
            return BinaryPaletteReader.readRiff(content);
        }
        if (ByteReader.hasSignature(content, 0, AdobeSwatchCodec.SIGNATURE)) {
            return AdobeSwatchCodec.read(content);
        }
        String extension = FileNames.getExtension(file);
        boolean isSprite = new AsepriteReader().canDecode(content, "");
        if (isSprite || new PngDecoder().canDecode(content, "")) {
            return ImagePaletteExtractor.read(file, isSprite);
        }
        boolean mayBeRawTable = extension.equals("pal")
                || extension.equals("act")
                || (BinaryPaletteReader.hasTableSize(content.length) && !PALETTE_ONLY_EXTENSIONS.contains(extension));
        if (!TextPaletteReader.hasSignature(content)) {
            if (SpriteFiles.EXTENSIONS.contains(extension)
                    || (SpriteFiles.DATA_EXTENSIONS.contains(extension) && !extension.equals("json"))) {
                return ImagePaletteExtractor.read(file, /* isSprite= */ false);
            }
            if (mayBeRawTable && isBinary(content)) {
                return BinaryPaletteReader.readRawTable(content);
            }
        }
        TextPaletteReader textReader = new TextPaletteReader(content);
        return textReader.isGimp()
                ? textReader.parseGimp()
                : textReader.isJasc() ? textReader.parseJasc() : textReader.parseHex(extension);
    }

    /** Returns whether {@code content} has control bytes, other than the NUL bytes of ASCII text in UTF-16. */
    private static boolean isBinary(byte[] content) {
        return IntStream.range(0, content.length)
                        .anyMatch(index ->
                                content[index] >= 0 && content[index] < ' ' && "\t\r\n".indexOf(content[index]) < 0)
                && !new String(content, StandardCharsets.UTF_16).matches("(?s)[\\s -~]{6}.*");
    }
}

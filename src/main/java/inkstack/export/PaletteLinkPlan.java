package inkstack.export;

import inkstack.document.Blob;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.PaletteLinkEdits;
import inkstack.document.palette.SharedPalette;
import inkstack.document.palette.SharedPaletteChange;
import inkstack.document.palette.UnmatchedColors;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.io.core.SharedPaletteFile;
import inkstack.io.core.StagedFile;
import inkstack.util.TextFormatting;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of linking a set of sprites to one shared palette, before anything is written.
 *
 * @param paletteFile absolute
 * @param change from the palette before linking to the palette after it
 */
public record PaletteLinkPlan(Path paletteFile, SharedPaletteChange change, List<Item> items) {
    /**
     * A sprite to link.
     *
     * @param content the bytes of {@code file}; null for a sprite that {@link #writeFiles} does not write
     */
    public record Source(Path file, Sprite sprite, @Nullable Blob content) {
        /**
         * Reads a sprite whose file can store a link. One whose previous palette cannot be read has its stored copy.
         *
         * @throws FileException if the file cannot be read, or cannot be rewritten without loss
         */
        public static Source read(Path file) {
            return AtomicFile.read(file, content -> {
                LoadedSprite loaded = SpriteFiles.open(file, PaletteLinkResolver.ofStoredCopy());
                ImageFileFormat format = ImageFileFormat.detectFormat(content);
                if (loaded.isConverted()
                        && (format == null
                                || format == ImageFileFormat.GIF
                                || !loaded.warnings().isEmpty())) {
                    throw new InvalidRequestException(
                            "this file cannot store a link without loss; save it as .aseprite first");
                }
                return new Source(
                        file, PaletteLinkResolver.followIfReadable(loaded.sprite(), _ -> {}), new Blob(content));
            });
        }
    }

    /** A source, and its sprite after linking. */
    public record Item(Source source, Sprite linked) {
        /** Returns a summary such as "9 of 12 colors shared, 2 changed", which counts the colors in use. */
        public String formatSummary() {
            Sprite original = source.sprite();
            PaletteLink link = linked.getSetting(PaletteLink.SETTING);
            List<Integer> indices = PaletteLinkEdits.listUsedIndices(original);
            long changedCount = indices.stream()
                    .filter(index ->
                            original.palette().get(index) != linked.palette().get(index))
                    .count();
            return indices.stream().filter(link::isShared).count() + " of "
                    + TextFormatting.formatCount(indices.size(), "color") + " shared"
                    + (changedCount > 0 ? ", " + changedCount + " changed" : "")
                    + (original.hasTrueColor() ? "; true-color pixels do not follow" : "");
        }
    }

    public PaletteLinkPlan {
        items = List.copyOf(items);
    }

    /** Links {@code sources} to {@code palette}, which is the content of {@code paletteFile} or empty for a new file. */
    public static PaletteLinkPlan create(
            Path paletteFile, SharedPalette palette, List<Source> sources, UnmatchedColors unmatched) {
        Path absoluteFile = paletteFile.toAbsolutePath().normalize();
        SharedPalette extended = palette;
        if (unmatched == UnmatchedColors.ADD) {
            for (Source source : sources) {
                extended = unmatched
                        .linkSprite(source.sprite(), absoluteFile.toString(), extended)
                        .getSetting(PaletteLink.SETTING)
                        .copy();
            }
        }
        List<Item> items = new ArrayList<>();
        for (Source source : sources) {
            items.add(new Item(
                    source,
                    (unmatched == UnmatchedColors.ADD ? UnmatchedColors.KEEP : unmatched)
                            .linkSprite(source.sprite(), absoluteFile.toString(), extended)));
        }
        return new PaletteLinkPlan(absoluteFile, new SharedPaletteChange(palette, extended), items);
    }

    /**
     * Writes the palette, if it is new or extended, and each sprite that was read from its file: all of them, or none.
     *
     * @throws FileException if a file cannot be written, or has changed since it was read
     */
    public void writeFiles() {
        List<StagedFile> stagedFiles = new ArrayList<>();
        try {
            boolean exists = Files.exists(paletteFile);
            if (!exists || !change.isEmpty()) {
                SharedPaletteFile stored = exists ? SharedPaletteFile.read(paletteFile) : SharedPaletteFile.EMPTY;
                String text = stored.withPalette(exists ? change.applyTo(stored.getPalette()) : change.next())
                        .format();
                stagedFiles.add(AtomicFile.stageWithoutSync(
                        paletteFile, out -> out.write(text.getBytes(StandardCharsets.UTF_8))));
            }
            for (Item item : items) {
                Blob content = item.source().content();
                if (content != null) {
                    stagedFiles.add(stageSprite(item, content.toBytes()));
                }
            }
            StagedFile.commitAll(stagedFiles, List.of());
        } finally {
            stagedFiles.forEach(StagedFile::close);
        }
    }

    private static StagedFile stageSprite(Item item, byte[] originalContent) {
        Path file = item.source().file();
        if (!Arrays.equals(AtomicFile.read(file), originalContent)) {
            throw new FileException(file, "another program changed it after it was read");
        }
        Sprite sprite = PaletteLink.mapPath(item.linked(), path -> FileNames.relativizeFromFile(file, Path.of(path)));
        ImageFileFormat format = ImageFileFormat.detectFormat(originalContent);
        return AtomicFile.stageWithoutSync(file, out -> {
            if (format == null) {
                AsepriteWriter.write(sprite, out);
            } else {
                format.write(sprite, originalContent, out);
            }
        });
    }
}

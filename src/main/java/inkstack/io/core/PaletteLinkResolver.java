package inkstack.io.core;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.PaletteLinkEdits;
import inkstack.document.palette.SharedPalette;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Decides which shared palette a sprite takes while it is read. */
public interface PaletteLinkResolver {
    /** A linked sprite takes the current content of its palette file, and cannot be read without it. */
    PaletteLinkResolver STORED = new Stored();

    /** The value of {@code --link} that removes a link. */
    String NO_LINK = "none";

    /**
     * Returns {@code sprite}, which was just decoded from {@code spriteFile}, with its final colors. The path of its
     * link is absolute.
     *
     * @throws InvalidRequestException if a required palette file cannot be read
     */
    Sprite resolveLink(Sprite sprite, Path spriteFile);

    /**
     * Returns the resolver for a value of {@code --link}: empty for {@link #STORED}, {@link #NO_LINK}, or the path of a
     * palette file, which is read at once.
     *
     * @param directory the base of a relative path
     * @throws InvalidRequestException if the palette file cannot be read
     */
    static PaletteLinkResolver parse(String value, Path directory) {
        return switch (value) {
            case "" -> STORED;
            case NO_LINK -> ofNone();
            default -> {
                Path file = directory.resolve(FileNames.parsePath(value));
                yield ofPalette(file, SharedPaletteFile.read(file).getPalette());
            }
        };
    }

    /** Returns a resolver that reads no palette file: a linked sprite stays linked, and has its stored copy. */
    static PaletteLinkResolver ofStoredCopy() {
        return (sprite, spriteFile) -> PaletteLinkEdits.realignLink(PaletteLink.mapPath(sprite, path -> {
            try {
                return spriteFile
                        .toAbsolutePath()
                        .resolveSibling(path)
                        .normalize()
                        .toString();
            } catch (InvalidPathException _) {
                // A path that is valid only on another system is preserved for that system.
                return path;
            }
        }));
    }

    /** Returns a resolver that removes any link. The stored copy becomes the sprite's own. */
    static PaletteLinkResolver ofNone() {
        return (sprite, _) -> PaletteLink.removeFrom(PaletteLinkEdits.realignLink(sprite));
    }

    /**
     * Returns a resolver that links every sprite to {@code palette}, the content of {@code paletteFile}. A linked sprite
     * retains its ids if it is linked to that file, or to a copy or a renamed version of it.
     */
    static PaletteLinkResolver ofPalette(Path paletteFile, SharedPalette palette) {
        String path = paletteFile.toAbsolutePath().normalize().toString();
        return (decoded, spriteFile) ->
                PaletteLinkEdits.linkSprite(ofStoredCopy().resolveLink(decoded, spriteFile), path, palette);
    }

    /**
     * Returns the palette file of {@code link}.
     *
     * @throws InvalidRequestException if its path is not valid on this system
     */
    static Path getPaletteFile(PaletteLink link) {
        return FileNames.parsePath(link.file());
    }

    /** Returns the palette file of a sprite that has been read; empty if it is not linked. */
    static List<Path> listPaletteFiles(Sprite sprite) {
        return PaletteLink.find(sprite).map(PaletteLinkResolver::getPaletteFile).stream()
                .toList();
    }

    /**
     * Returns a sprite that has been read, with the current content of its palette file. If that cannot be read, returns
     * it with its stored copy, and notifies {@code warningSink}.
     */
    static Sprite followIfReadable(Sprite sprite, Consumer<String> warningSink) {
        try {
            return followPaletteFile(sprite);
        } catch (InvalidRequestException exception) {
            warningSink.accept("the stored copy of its shared palette is shown, because of " + exception.getMessage());
            return sprite;
        }
    }

    private static Sprite followPaletteFile(Sprite sprite) {
        return PaletteLink.find(sprite)
                .map(link -> PaletteLinkEdits.followPalette(
                        sprite, SharedPaletteFile.read(getPaletteFile(link)).getPalette()))
                .orElse(sprite);
    }

    /** See {@link #STORED}. */
    final class Stored implements PaletteLinkResolver {
        private Stored() {}

        @Override
        public Sprite resolveLink(Sprite decoded, Path spriteFile) {
            if (!decoded.settings().getJsonByName().containsKey(PaletteLink.SETTING_NAME)) {
                return decoded;
            }
            try {
                return followPaletteFile(ofStoredCopy().resolveLink(decoded, spriteFile));
            } catch (FileException exception) {
                throw new InvalidRequestException("cannot read its shared palette " + exception.getMessage()
                        + " (--link none uses the stored copy)");
            }
        }
    }
}

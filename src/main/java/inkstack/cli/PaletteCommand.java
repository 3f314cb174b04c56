package inkstack.cli;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.ColorList;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRamps;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.io.SpriteFiles;
import inkstack.io.palette.PaletteFiles;
import inkstack.parameter.Parameter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** {@code inkstack palette}: prints, converts or quantizes a palette. */
final class PaletteCommand extends PaletteOutputCommand {
    private final Parameter<String> source = arguments.addPositional(
            Parameter.ofText("FILE|NAME", "Source", ""),
            "0..1",
            "A palette file, a sprite, an image, or a built-in palette. With none, list the built-in ones.",
            null);
    private final Parameter<Integer> colorCountOption =
            arguments.addInteger("colors", Palette.MAX_SIZE, "Reduce it to at most N colors.");
    private final Parameter<String> variant = arguments.addText(
            "variant",
            "NAME",
            "Take the colors of one of the sprite's variants; may be repeated.",
            CommandArguments.REPEATABLE);

    private final Parameter<Boolean> ramps =
            arguments.addFlag("ramps", "Print a sprite's named and detected ramps, one per line, dark first.");

    private final LinkOption link = new LinkOption(arguments);

    PaletteCommand() {
        super("Print a palette, one color per line, or convert it.");
    }

    @Override
    protected void run() {
        if (arguments.get(ramps)) {
            printRamps();
            return;
        }
        if (!arguments.has(source)) {
            printBuiltInPalettes();
            return;
        }
        int maxColorCount = arguments.get(colorCountOption);
        if (maxColorCount < 1 || maxColorCount > Palette.MAX_SIZE) {
            throw new InvalidRequestException("invalid --colors " + maxColorCount + "; expected 1 to 256");
        }
        Path file = Path.of(arguments.get(source));
        if (arguments.has(variant) || arguments.has(link.getParameter())) {
            writePalette(
                    ColorList.of(applyVariants(
                                    SpriteFiles.open(file, link.getResolver()).sprite()))
                            .toPalette(maxColorCount),
                    List.of(file));
        } else {
            writePalette(
                    arguments.has(colorCountOption)
                            ? PaletteFiles.resolveQuantized(
                                    arguments.get(source), maxColorCount, createWarningSink(file))
                            : PaletteFiles.resolve(arguments.get(source)),
                    List.of(file));
        }
    }

    /** Returns the palette of {@code sprite} in every {@code --variant}, named by their selector. */
    private NamedPalette applyVariants(Sprite sprite) {
        String selector = sprite.colorScheme().formatSelector(arguments.getAll(variant));
        return new NamedPalette(
                selector, "", SpriteRecoloring.bakeVariants(sprite, selector).palette());
    }

    private void printRamps() {
        if (!arguments.has(source) || arguments.has(output) || arguments.has(colorCountOption)) {
            throw new InvalidRequestException("--ramps requires a sprite FILE, and excludes --output and --colors");
        }
        Sprite sprite = SpriteFiles.open(Path.of(arguments.get(source)), link.getResolver())
                .sprite();
        Palette palette = applyVariants(sprite).palette();
        for (Ramp ramp : SpriteRamps.of(sprite).getArtRamps()) {
            getOut().println(ramp.name() + ": "
                    + Arrays.stream(ramp.getColors(palette))
                            .mapToObj(Argb::toHex)
                            .collect(Collectors.joining(" ")));
        }
    }

    private void printBuiltInPalettes() {
        if (arguments.has(output)) {
            throw new InvalidRequestException(
                    "missing source palette for output " + arguments.get(output) + "; expected FILE or NAME");
        }
        for (String name : BuiltInPalettes.NAMES) {
            NamedPalette namedPalette = BuiltInPalettes.find(name).orElseThrow();
            getOut().printf(
                            Locale.ROOT,
                            "%-16s%3d colors  %s%n",
                            name,
                            namedPalette.palette().size(),
                            namedPalette.author());
        }
    }
}

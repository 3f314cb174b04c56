package inkstack.operation.palette;

import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteEdits;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.util.Keyed;
import java.util.Set;
import java.util.stream.Collectors;

/** How pixels are remapped when a palette is loaded. */
public enum PaletteLoadMode implements Keyed {
    MATCH_COLORS("match-colors", "Match colors", "Each pixel takes the nearest new color."),
    KEEP_INDICES("keep-indices", "Keep indices", "Each pixel keeps its index, and shows the new color there."),
    APPEND("append", "Add to the palette", "The art stays, and the colors it lacks go at the end.");

    private final String key;
    private final String label;
    private final String explanation;

    PaletteLoadMode(String key, String label, String explanation) {
        this.key = key;
        this.label = label;
        this.explanation = explanation;
    }

    @Override
    public String getKey() {
        return key;
    }

    public String getLabel() {
        return label;
    }

    public String getExplanation() {
        return explanation;
    }

    public Sprite apply(Sprite sprite, Palette loadedPalette) {
        Set<Integer> existingColors = sprite.palette().getVisibleIndices(sprite.transparentIndex()).stream()
                .map(sprite.palette()::get)
                .collect(Collectors.toSet());
        return switch (this) {
            case MATCH_COLORS -> SpriteRecoloring.matchPalette(sprite, loadedPalette);
            case KEEP_INDICES -> PaletteEdits.loadByIndex(sprite, loadedPalette);
            case APPEND ->
                PaletteEdits.appendColors(
                        sprite,
                        loadedPalette.getVisibleIndices(-1).stream()
                                .mapToInt(loadedPalette::get)
                                .filter(color -> !existingColors.contains(color))
                                .distinct()
                                .toArray());
        };
    }
}

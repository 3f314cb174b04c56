package inkstack.export.sheetimport;

import inkstack.document.Tag;
import inkstack.util.Keyed;
import java.util.List;

/** A character sheet layout in which each line, a row or a column of cells, shows one facing. */
public enum FacingPreset implements Keyed {
    NONE("none", "None", ""),
    NINJA("ninja", "Ninja Adventure", "down up left right"),
    RPG_MAKER("rpg-maker", "RPG Maker", "down left right up"),
    LPC("lpc", "LPC", "up left down right"),
    DOWN_UP_LEFT_RIGHT("down-up-left-right", "Down, up, left, right", "down up left right"),
    EIGHT_CLOCKWISE(
            "eight-clockwise", "Eight, from up to right", "up up-right right down-right down down-left left up-left"),
    EIGHT_COUNTERCLOCKWISE(
            "eight-counterclockwise",
            "Eight, from down to right",
            "down down-right right up-right up up-left left down-left");

    private static final String WALK = "walk";

    /** The actions of the universal LPC sheet, each of which has four rows. */
    private static final List<String> LPC_ACTIONS = List.of("spellcast", "thrust", WALK, "slash", "shoot");

    private static final int LPC_UNIVERSAL_ROW_COUNT = 21;
    private static final int LPC_WALK_CELL_COUNT = 9;
    private static final int NINJA_WALK_CELL_COUNT = 4;
    private static final int RPG_MAKER_WALK_CELL_COUNT = 3;

    private final String key;
    private final String label;
    private final String facingNames;

    FacingPreset(String key, String label, String facingNames) {
        this.key = key;
        this.label = label;
        this.facingNames = facingNames;
    }

    @Override
    public String getKey() {
        return key;
    }

    public String getLabel() {
        return label;
    }

    /** Returns the facing of each line in order, as a word of a tag name. */
    public List<String> getFacings() {
        return this == NONE ? List.of() : List.of(facingNames.split(" "));
    }

    /** Returns whether the layout's lines are columns. */
    public boolean isByColumns() {
        return this == NINJA;
    }

    /**
     * Returns the tags of one line; empty if the layout does not define it.
     *
     * @param line the line's tag, whose frame range is that of all its cells
     * @param lineIndex its index among the {@code lineCount} lines of the grid
     */
    List<Tag> createTags(Tag line, int lineIndex, int lineCount) {
        List<String> facings = getFacings();
        List<String> actions = this == LPC && lineCount >= LPC_UNIVERSAL_ROW_COUNT ? LPC_ACTIONS : List.of(WALK);
        if (lineIndex >= actions.size() * facings.size()) {
            return List.of();
        }
        String action = actions.get(lineIndex / facings.size());
        String suffix = "-" + facings.get(lineIndex % facings.size());
        int first = line.from();
        int cellCount = line.getFrameCount();
        if (cellCount == 1) {
            return List.of(new Tag("idle" + suffix, first, first));
        }
        if (this == RPG_MAKER && cellCount % RPG_MAKER_WALK_CELL_COUNT == 0) {
            // The middle cell is the standing pose. Further cells belong to other characters.
            return List.of(
                    new Tag(action + suffix, first, first + 2).withPlayback(Tag.Direction.PING_PONG, 0),
                    new Tag("idle" + suffix, first + 1, first + 1));
        }
        if (this == LPC && action.equals(WALK) && cellCount == LPC_WALK_CELL_COUNT) {
            return List.of(new Tag("idle" + suffix, first, first), new Tag(action + suffix, first + 1, line.to()));
        }
        int frameCount = this == NINJA ? Math.min(cellCount, NINJA_WALK_CELL_COUNT) : cellCount;
        return List.of(new Tag(action + suffix, first, first + frameCount - 1));
    }
}

package inkstack.scenegraph.asset;

import com.google.gson.annotations.SerializedName;
import inkstack.document.SettingKey;
import inkstack.document.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The facings and states that an artist has assigned to a sprite. A facing is in degrees: 0 toward the viewer, 90 to
 * the right of the screen, 180 away.
 *
 * @param rows replace what the names of their tags imply
 * @param defaultFacing the facing of art that has no other, which lets it be mirrored; null to infer it
 * @param stackForward the direction of a stack's front within its slices: 0 is toward the last row, 90 toward the last column
 */
public record PoseTable(
        @SerializedName("rows") List<Row> rows,
        @SerializedName("defaultFacing") @Nullable Integer defaultFacing,
        @SerializedName("stackForward") int stackForward) {
    /** The names of the facings from 0 degrees, in steps of 22.5. */
    public static final List<String> COMPASS_POINTS =
            List.of("s", "sse", "se", "ese", "e", "ene", "ne", "nne", "n", "nnw", "nw", "wnw", "w", "wsw", "sw", "ssw");

    public static final PoseTable DEFAULT = new PoseTable(List.of(), null, 90);
    public static final SettingKey<PoseTable> SETTING = new SettingKey<>("poses", PoseTable.class, DEFAULT);

    /**
     * The state and facing of one tag.
     *
     * @param state null for an animation that plays only by name
     * @param facing null for none
     */
    public record Row(
            @SerializedName("tag") String tag,
            @SerializedName("state") @Nullable MovementState state,
            @SerializedName("facing") @Nullable Integer facing) {
        public Row {
            Objects.requireNonNull(tag, "tag");
        }
    }

    public PoseTable {
        rows = List.copyOf(rows);
    }

    /** Returns the row of a tag or, if there is none, what its name implies. */
    public Row resolveRow(String tagName) {
        return rows.stream()
                .filter(row -> row.tag().equals(tagName))
                .findFirst()
                .orElseGet(() -> TagNameParser.parse(tagName).row());
    }

    /** Replaces the row of {@code newRow}'s tag. A row that equals what the name implies is not stored. */
    public PoseTable withRow(Row newRow) {
        List<Row> newRows = new ArrayList<>(rows);
        newRows.removeIf(row -> row.tag().equals(newRow.tag()));
        if (!newRow.equals(TagNameParser.parse(newRow.tag()).row())) {
            newRows.add(newRow);
        }
        return new PoseTable(newRows, defaultFacing, stackForward);
    }

    /** Returns {@code sprite}, in which a tag has been renamed, with that tag's row under {@code newName}. */
    public static Sprite renameRow(Sprite sprite, String oldName, String newName) {
        PoseTable table = sprite.getSetting(SETTING);
        Row row = table.resolveRow(oldName);
        if (oldName.equals(newName) || !table.rows.contains(row)) {
            return sprite;
        }
        PoseTable renamed = table.withRow(new Row(newName, row.state(), row.facing()));
        return sprite.withSetting(
                SETTING,
                sprite.findTag(oldName).isPresent()
                        ? renamed
                        : renamed.withRow(TagNameParser.parse(oldName).row()));
    }
}

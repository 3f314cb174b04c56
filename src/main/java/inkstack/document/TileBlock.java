package inkstack.document;

import com.google.gson.annotations.SerializedName;

/** Consecutive tiles that were cut from one sheet, and that are displayed in its columns so that images that span several tiles stay contiguous. */
public record TileBlock(
        @SerializedName("first") int firstTile,
        @SerializedName("count") int tileCount,
        @SerializedName("columns") int columnCount) {
    /** Returns the id after the block's last tile. */
    public int getEndTile() {
        return firstTile + tileCount;
    }
}

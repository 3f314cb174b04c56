package inkstack.operation.stack;

import inkstack.util.Keyed;

/** What an edit does to the voxels that it covers. */
public enum VoxelMode implements Keyed {
    /** Colors the solid voxels. */
    PAINT("paint"),
    /** Fills the empty voxels. */
    ADD("add"),
    REMOVE("remove"),
    /** Overwrites solid and empty voxels alike, as on the canvas: the transparent index removes. */
    REPLACE("replace");

    private final String key;

    VoxelMode(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }
}

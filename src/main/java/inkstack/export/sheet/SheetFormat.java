package inkstack.export.sheet;

import inkstack.io.core.FileNames;
import inkstack.raster.Orientation;
import inkstack.util.Keyed;

/** The format of the data file that accompanies a sheet. */
public enum SheetFormat implements Keyed {
    NONE("none", "None", ""),
    JSON_ARRAY("json-array", "Aseprite JSON, array", "json"),
    JSON_HASH("json-hash", "Aseprite JSON, hash", "json"),
    PHASER("phaser", "Phaser", "json"),
    PIXI("pixi", "PixiJS", "json"),
    GODOT("godot", "Godot 4 SpriteFrames", "tres"),
    LIBGDX("libgdx", "libGDX atlas", "atlas"),
    TILED("tiled", "Tiled tileset", "tsx"),
    GAMEMAKER("gamemaker", "GameMaker strip", "");

    private final String key;
    private final String label;
    private final String extension;

    SheetFormat(String key, String label, String extension) {
        this.key = key;
        this.label = label;
        this.extension = extension;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns the format for a data file's extension, defaulting to {@link #JSON_ARRAY}. */
    public static SheetFormat forFile(String fileName) {
        String fileExtension = FileNames.getExtension(fileName);
        for (SheetFormat format : values()) {
            if (!fileExtension.isEmpty() && format.extension.equals(fileExtension)) {
                return format;
            }
        }
        return JSON_ARRAY;
    }

    public String getLabel() {
        return label;
    }

    /** Returns how a rotated frame is stored; {@link Orientation#UPRIGHT} if the format's readers cannot rotate frames. */
    Orientation getRotation() {
        return switch (this) {
            case JSON_ARRAY, JSON_HASH, PIXI -> Orientation.CLOCKWISE;
            case LIBGDX -> Orientation.COUNTERCLOCKWISE;
            // Phaser 3 and 4 parse the flag, but draw such a frame mirrored and stretched.
            case NONE, PHASER, GODOT, TILED, GAMEMAKER -> Orientation.UPRIGHT;
        };
    }

    /** Returns the data file's extension, or an empty string if the format has no data file. */
    String getExtension() {
        return extension;
    }
}

package inkstack.export.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The image paths of a sheet as written in its data file: relative to that file, with forward slashes.
 *
 * @param maps the maps beside each page
 * @param lookupImage empty if {@code lookup} is null
 */
record SheetImagePaths(
        List<String> pages, SheetMaps maps, @Nullable PaletteLookupTexture lookup, String lookupImage) {}

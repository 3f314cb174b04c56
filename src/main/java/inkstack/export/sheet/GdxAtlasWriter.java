package inkstack.export.sheet;

import inkstack.document.FramePivots;
import inkstack.document.InvalidRequestException;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.raster.Rect;
import inkstack.util.UniqueNameAllocator;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Formats sheet data as a libGDX atlas. The frames of an animation share its name and differ by {@code index}.
 * Durations, pivots and regions are custom values, with y measured from the bottom as is usual in libGDX.
 */
final class GdxAtlasWriter {
    private static final Pattern INVALID_CHARACTER = Pattern.compile("[:\\p{Cntrl}]");

    private GdxAtlasWriter() {}

    static String format(SpriteSheet sheet, SheetImagePaths imagePaths) {
        List<StringBuilder> pages = new ArrayList<>();
        for (SheetPage page : sheet.pages()) {
            String image = imagePaths.pages().get(pages.size());
            if (!image.equals(sanitizeName(image))) {
                throw new InvalidRequestException("invalid image name “" + image
                        + "” for a libGDX atlas; expected no colons, control characters or surrounding spaces");
            }
            pages.add(new StringBuilder(image)
                    .append('\n')
                    .append(formatEntry("size", page.width(), page.height()))
                    .append("format: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n"));
        }
        UniqueNameAllocator regionNames = new UniqueNameAllocator();
        for (SpriteSheet.Clip clip :
                sheet.buildClips(sheet.parts().getFirst().part().getName(), GdxAtlasWriter::sanitizeName)) {
            regionNames.allocateName(clip.name());
            for (int index = 0; index < clip.frames().size(); index++) {
                int frame = clip.frames().get(index);
                pages.get(clip.partFrames().cells().get(frame).pageIndex())
                        .append(clip.name())
                        .append('\n')
                        .append(formatRegion(clip.partFrames(), frame, index))
                        .append(clip.loops() ? "" : "  " + formatEntry("loop", 0));
            }
        }
        for (SpriteSheet.PartFrames partFrames : sheet.parts()) {
            appendNinePatches(partFrames, pages, regionNames);
        }
        return String.join("\n", pages);
    }

    /** libGDX slices whole regions only, so each nine-patch gets a region of its own. */
    private static void appendNinePatches(
            SpriteSheet.PartFrames partFrames, List<StringBuilder> pages, UniqueNameAllocator regionNames) {
        for (int frame = 0; frame < partFrames.cells().size(); frame++) {
            SpriteSheet.Cell cell = partFrames.cells().get(frame);
            for (NinePatch patch : NinePatch.findAll(partFrames.getSprite(), frame)) {
                Rect area = patch.toPageArea(cell);
                pages.get(cell.pageIndex())
                        .append(regionNames.allocateName(sanitizeName(partFrames.prefix() + patch.name())))
                        .append("\n  ")
                        .append(formatEntry("bounds", area.x(), area.y(), area.width(), area.height()))
                        .append("  ")
                        .append(formatSplit(patch));
            }
        }
    }

    private static String formatSplit(NinePatch patch) {
        return formatEntry(
                "split",
                patch.center().x(),
                patch.getRightBorder(),
                patch.center().y(),
                patch.getBottomBorder());
    }

    private static String formatRegion(SpriteSheet.PartFrames partFrames, int frame, int index) {
        SpriteSheet.Cell cell = partFrames.cells().get(frame);
        Rect area = cell.area();
        Sprite sprite = partFrames.getSprite();
        List<String> entries = new ArrayList<>(List.of(
                formatEntry("index", index),
                formatEntry("bounds", area.x(), area.y(), area.width(), area.height()),
                formatEntry(
                        "offsets",
                        cell.offset().x(),
                        sprite.height() - cell.offset().y() - area.height(),
                        sprite.width(),
                        sprite.height()),
                formatEntry("duration", partFrames.getDurationMillis(frame))));
        if (cell.isRotated()) {
            entries.add("rotate: true\n");
        }
        NinePatch.findFullFrame(sprite, frame).ifPresent(patch -> entries.add(formatSplit(patch)));
        FramePivots.findPivot(sprite, frame)
                .ifPresent(pivot -> entries.add(formatEntry("pivot", pivot.x(), sprite.height() - pivot.y())));
        UniqueNameAllocator keys = new UniqueNameAllocator();
        for (Region region : sprite.regions()) {
            String name = keys.allocateName(sanitizeName(region.name()));
            FramePivots.findRegionPivot(region, frame)
                    .ifPresent(
                            pivot -> entries.add(formatEntry("pivot." + name, pivot.x(), sprite.height() - pivot.y())));
            region.findKey(frame)
                    .map(Region.Key::bounds)
                    .filter(box -> !box.isEmpty())
                    .ifPresent(box -> entries.add(formatEntry(
                            "region." + name, box.x(), sprite.height() - box.getBottom(), box.width(), box.height())));
        }
        return "  " + String.join("  ", entries);
    }

    private static String formatEntry(String key, int... values) {
        StringBuilder entry = new StringBuilder(key);
        for (int index = 0; index < values.length; index++) {
            entry.append(index == 0 ? ": " : ", ").append(values[index]);
        }
        return entry.append('\n').toString();
    }

    /** A colon would be parsed as an entry, and a blank line as the start of a page. */
    private static String sanitizeName(String name) {
        String line = INVALID_CHARACTER.matcher(name).replaceAll("_").trim();
        return line.isEmpty() ? "_" : line;
    }
}

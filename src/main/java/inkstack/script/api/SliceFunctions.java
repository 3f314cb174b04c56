package inkstack.script.api;

import inkstack.document.InvalidRequestException;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Regions, which scripts call slices, by the ids of {@link ScriptDocument#getRegionIds}. Scripts see the first key. */
final class SliceFunctions {
    private SliceFunctions() {}

    static void register(DocumentFunctions functions) {
        functions.addFunction("listSlices", (document, _) -> document.getRegionIds());
        functions.addFunction("getSliceInfo", (document, arguments) -> {
            Region region = document.getSprite().regions().get(findIndex(document, arguments.getInt(2)));
            Map<String, @Nullable Object> info = new HashMap<>(Map.of("name", region.name()));
            Region.Key key = region.getKeyAt(0);
            info.put("bounds", key.bounds());
            info.put("center", key.center());
            info.put("pivot", key.pivot());
            return info;
        });
        functions.addEdit("setSliceInfo", (document, arguments) -> {
            int index = findIndex(document, arguments.getInt(2));
            return editRegions(
                    document.getSprite(),
                    regions -> regions.set(index, applyInfo(regions.get(index), arguments.getTable(3))));
        });
        functions.addFunction("createSlice", (document, arguments) -> {
            document.editSprite(editRegions(
                    document.getSprite(), regions -> regions.add(new Region("Slice", arguments.getRect(2)))));
            return document.getRegionIds().getLast();
        });
        functions.addEdit(
                "deleteSlice",
                (document, arguments) -> editRegions(
                        document.getSprite(), regions -> regions.remove(findIndex(document, arguments.getInt(2)))));
    }

    static int findIndex(ScriptDocument document, int id) {
        int index = document.getRegionIds().indexOf(id);
        if (index < 0) {
            throw new InvalidRequestException("the slice was deleted");
        }
        return index;
    }

    static Sprite editRegions(Sprite sprite, Consumer<List<Region>> edit) {
        return sprite.withRegions(DocumentFunctions.editList(sprite.regions(), edit));
    }

    /** False removes the center or the pivot. */
    private static Region applyInfo(Region region, LuaTable info) {
        if (info.has("name")) {
            return new Region(info.getString("name"), region.keys(), region.userData());
        }
        Region.Key key = region.getKeyAt(0);
        Rect center = info.getBoolean("center") ? info.getRect("center") : null;
        Point pivot = info.getBoolean("pivot") ? info.getPoint("pivot") : null;
        return region.withKey(new Region.Key(
                key.frame(),
                info.has("bounds") ? info.getRect("bounds") : key.bounds(),
                info.has("center") ? center : key.center(),
                info.has("pivot") ? pivot : key.pivot()));
    }
}

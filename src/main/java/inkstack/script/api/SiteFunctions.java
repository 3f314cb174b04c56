package inkstack.script.api;

import inkstack.document.CelRange;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptSession;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The open sprites, and the active sprite, cel, range, colors and tool. */
final class SiteFunctions {
    private SiteFunctions() {}

    static void register(LuaFunctions functions, ScriptSession session) {
        functions.addFunction(
                "listSprites",
                _ -> session.getDocuments().stream().map(ScriptDocument::getId).toList());
        functions.addFunction("getSite", _ -> getSite(session));
        functions.addProcedure(
                "setActiveSprite",
                arguments ->
                        session.setActiveDocument(arguments.has(1) ? session.getDocument(arguments.getInt(1)) : null));
        functions.addFunction("getPaintColor", arguments -> {
            ScriptSession.PaintColor color =
                    arguments.getBoolean(1) ? session.getForeground() : session.getBackground();
            return Map.of(
                    "pixel",
                    Integer.toUnsignedLong(PixelFormat.RGB.fromArgb(color.argb())),
                    "index",
                    PaletteFunctions.toScriptIndex(session, color.index()));
        });
        functions.addProcedure("setPaintColor", arguments -> {
            ScriptSession.PaintColor color = new ScriptSession.PaintColor(
                    PixelFormat.RGB.toArgb(arguments.getBits(2)),
                    PaletteFunctions.toWorkingIndex(session, arguments.getInt(3, -1)));
            if (arguments.getBoolean(1)) {
                session.setForeground(color);
            } else {
                session.setBackground(color);
            }
        });
        functions.addFunction(
                "getSelectedColors",
                _ -> mapIndices(session.getSelectedColors(), index -> PaletteFunctions.toScriptIndex(session, index)));
        functions.addProcedure(
                "setSelectedColors",
                arguments -> session.setSelectedColors(mapIndices(
                        arguments.getList(1, LuaTable::getInt),
                        index -> PaletteFunctions.toWorkingIndex(session, index))));
        functions.addFunction("getToolId", _ -> session.getToolId());
        functions.addProcedure("setToolId", arguments -> session.setToolId(arguments.getString(1)));
        new DocumentFunctions(functions, session).addProcedure("setSite", (document, arguments) -> {
            session.setActiveDocument(document);
            document.amendSnapshot(applySite(document.getSnapshot(), arguments.getTable(2)));
        });
    }

    /** Omits the indices that {@code mapper} maps to -1. */
    private static List<Integer> mapIndices(List<Integer> indices, UnaryOperator<Integer> mapper) {
        return indices.stream()
                .map(mapper)
                .filter(index -> index >= 0)
                .distinct()
                .toList();
    }

    private static Map<String, Object> getSite(ScriptSession session) {
        ScriptDocument document = session.getActiveDocument();
        if (document == null) {
            return Map.of();
        }
        DocumentSnapshot snapshot = document.getSnapshot();
        return Map.of(
                "sprite", document.getId(),
                "layer", snapshot.layerId(),
                "frame", snapshot.frame() + 1,
                "rangeLayers", snapshot.range().layerIds(),
                "rangeFrom", snapshot.range().from() + 1,
                "rangeTo", snapshot.range().to() + 1,
                "allLayers",
                        snapshot.sprite().getAllLayers().stream().map(Layer::id).toList());
    }

    /** Applies the fields that {@link #getSite} returns. A range also moves the current cel inside it. */
    private static DocumentSnapshot applySite(DocumentSnapshot snapshot, LuaTable site) {
        Sprite sprite = snapshot.sprite();
        int layerId = DocumentFunctions.requireLayer(sprite, site.getInt("layer", snapshot.layerId()))
                .id();
        int frame = site.getInt("frame", snapshot.frame() + 1) - 1;
        if (!site.has("rangeLayers")) {
            return new DocumentSnapshot(sprite, layerId, frame, snapshot.selection(), snapshot.range());
        }
        CelRange range = new CelRange(
                sprite.getLayersById(site.getList("rangeLayers", LuaTable::getInt)).stream()
                        .map(Layer::id)
                        .toList(),
                DocumentFunctions.toFrameIndex(sprite, site.getInt("rangeFrom")),
                DocumentFunctions.toFrameIndex(sprite, site.getInt("rangeTo")));
        return new DocumentSnapshot(
                sprite,
                range.layerIds().contains(layerId) ? layerId : range.layerIds().getLast(),
                Math.clamp(frame, range.from(), range.to()),
                snapshot.selection(),
                range);
    }
}

package inkstack.script.api;

import inkstack.color.Argb;
import inkstack.document.Cel;
import inkstack.document.CelRange;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.edit.CelEdits;
import inkstack.io.core.ByteWriter;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import java.util.List;
import java.util.Map;

/** Cels. A reference is the table that {@link CelLocation#find} reads. */
final class CelFunctions {
    private CelFunctions() {}

    static void register(DocumentFunctions functions) {
        functions.addFunction("findCelId", (document, arguments) -> {
            int frame = arguments.getInt(3) - 1;
            Layer layer = DocumentFunctions.requireLayer(document.getSprite(), arguments.getInt(2));
            Cel cel = frame < 0 ? null : layer.getCel(frame);
            return cel == null ? null : cel.id();
        });
        functions.addFunction(
                "listCels",
                (document, arguments) -> listCels(
                        document.getSprite(),
                        arguments.has(2)
                                ? List.of(DocumentFunctions.requireLayer(document.getSprite(), arguments.getInt(2)))
                                : document.getSprite().getAllLayers()));
        functions.addFunction("getCelInfo", (document, arguments) -> {
            CelLocation location = CelLocation.find(document.getSprite(), arguments.getTable(2));
            Cel cel = location.cel();
            return Map.of(
                    "frameNumber", location.frame() + 1,
                    "bounds", cel.getBounds(),
                    "opacity", cel.opacity(),
                    "zIndex", cel.zIndex());
        });
        functions.addEdit("setCelInfo", (document, arguments) -> {
            CelLocation location = CelLocation.find(document.getSprite(), arguments.getTable(2));
            LuaTable info = arguments.getTable(3);
            Cel cel = location.cel();
            Cel edited = cel.withOpacity(Argb.clampChannel(info.getInt("opacity", cel.opacity())))
                    .withZIndex(Math.clamp(info.getInt("zIndex", cel.zIndex()), Short.MIN_VALUE, Short.MAX_VALUE));
            return location.replaceCel(
                    document.getSprite(), info.has("position") ? moveCel(edited, info.getPoint("position")) : edited);
        });
        functions.addEdit("moveCelToFrame", (document, arguments) -> {
            Sprite sprite = document.getSprite();
            CelLocation location = CelLocation.find(sprite, arguments.getTable(2));
            return CelEdits.transferCels(
                    sprite,
                    CelRange.of(location.layer().id(), location.frame()),
                    List.of(location.layer().id()),
                    DocumentFunctions.toFrameIndex(sprite, arguments.getInt(3)),
                    CelEdits.TransferMode.MOVE);
        });
        functions.addEdit("deleteCel", (document, arguments) -> {
            CelLocation location = CelLocation.find(document.getSprite(), arguments.getTable(2));
            return CelEdits.clearCels(
                    document.getSprite(), CelRange.of(location.layer().id(), location.frame()));
        });
        functions.addEdit("createCel", CelFunctions::createCel);
    }

    /** Returns the layer id, cel id and frame number of each cel, as little-endian 32-bit integers. */
    private static byte[] listCels(Sprite sprite, List<Layer> layers) {
        ByteWriter out = new ByteWriter();
        for (Layer layer : layers) {
            for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
                Cel cel = layer.getCel(frame);
                if (cel != null) {
                    out.writeInt32(layer.id()).writeInt32(cel.id()).writeInt32(frame + 1);
                }
            }
        }
        return out.toBytes();
    }

    private static Cel moveCel(Cel cel, Point position) {
        return cel.withPosition(
                DocumentFunctions.requireRange("cel x", position.x(), Short.MIN_VALUE, Short.MAX_VALUE),
                DocumentFunctions.requireRange("cel y", position.y(), Short.MIN_VALUE, Short.MAX_VALUE));
    }

    /** The arguments after the document are the layer id, the frame number, the position and an optional image. */
    private static Sprite createCel(ScriptDocument document, LuaTable arguments) {
        Sprite sprite = document.getSprite();
        Layer layer = DocumentFunctions.requireLayer(sprite, arguments.getInt(2));
        if (layer.isGroup()) {
            throw new InvalidRequestException("“" + layer.name() + "” is a group; expected a layer with images");
        }
        int frame = DocumentFunctions.toFrameIndex(sprite, arguments.getInt(3));
        IndexedImage blank =
                IndexedImage.createBlank(sprite.width(), sprite.height(), sprite.getLayerTransparentIndex(layer));
        Cel cel = moveCel(new Cel(layer.cels().getUnusedId(), 0, 0, blank), arguments.getPoint(4));
        if (arguments.has(5)) {
            return StoredImageFunctions.writeCelImage(
                    document, new CelLocation(layer, frame, cel), ScriptImage.fromLua(arguments.getTable(5)));
        }
        if (layer.kind() == Layer.Kind.TILEMAP) {
            Tileset tileset = sprite.getTileset(layer.tilesetId());
            Rect cells = tileset.findCellsUnder(sprite.getBounds());
            cel = cel.withTiles(TileGrid.createFilled(cells.width(), cells.height(), 0), tileset);
        }
        return sprite.withCel(layer.id(), frame, cel);
    }
}

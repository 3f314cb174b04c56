package inkstack.script.api;

import com.google.gson.JsonObject;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.ColorMode;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.edit.FrameEdits;
import inkstack.io.atlas.SheetSlicer;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.registry.OperationRegistry;
import inkstack.parameter.ParameterJsonReader;
import inkstack.parameter.ParameterType;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptAccess;
import inkstack.script.session.ScriptDocument;
import inkstack.script.session.ScriptSession;
import inkstack.util.ObjectIdentity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A sprite as a whole: its life cycle, canvas, frames, history and operations. */
final class SpriteFunctions {
    private SpriteFunctions() {}

    static void register(DocumentFunctions functions, ScriptAccess access) {
        ScriptSession session = functions.session();
        functions.functions().addFunction("createSprite", arguments -> {
            Palette palette = PaletteFunctions.getDefaultPalette();
            Sprite sprite = PixelFormat.fromCode(arguments.getInt(3))
                    .toColorMode()
                    .applyTo(Sprite.createBlank(arguments.getInt(1), arguments.getInt(2), palette, 0));
            sprite = withTransparentIndex(sprite, ColorMode.of(sprite) == ColorMode.INDEXED ? arguments.getInt(4) : 0);
            IndexedImage blank = IndexedImage.createBlank(sprite.width(), sprite.height(), sprite.transparentIndex());
            return session.addDocument(DocumentSnapshot.of(sprite.withCel(0, 0, new Cel(0, 0, 0, blank))), null)
                    .getId();
        });
        functions.addFunction("duplicateSprite", (document, _) -> {
            ScriptDocument copy = session.addDocument(document.getSnapshot(), null);
            copy.setFileName(document.getFileName());
            return copy.getId();
        });
        functions.addProcedure("closeSprite", (document, _) -> session.removeDocument(document));
        functions.addFunction("getSpriteInfo", (document, _) -> getInfo(document));
        functions.addProcedure("setFileName", (document, arguments) -> document.setFileName(arguments.getString(2)));
        functions.addEdit(
                "setPixelRatio",
                (document, arguments) ->
                        new PixelRatio(arguments.getInt(2), arguments.getInt(3)).applyTo(document.getSprite()));
        functions.addEdit(
                "setTransparentIndex",
                (document, arguments) -> withTransparentIndex(document.getSprite(), arguments.getInt(2)));
        functions.addEdit("clipCels", (document, _) -> clipCels(document.getSprite()));
        functions.addProcedure("applyOperation", (document, arguments) -> applyOperation(document, arguments, access));
        functions.addFunction(
                "isOperationApplicable",
                (document, arguments) ->
                        OperationRegistry.get(arguments.getString(2)).isApplicable(document.getSnapshot()));
        functions.addEdit("sliceSheet", (document, arguments) -> {
            List<SheetSlicer.FrameSpec> frames = arguments.getList(2, LuaTable::getRect).stream()
                    .map(cell -> new SheetSlicer.FrameSpec(
                            document.getSnapshot().frame(),
                            cell.intersect(document.getSprite().getBounds()),
                            Orientation.UPRIGHT,
                            Point.ORIGIN,
                            document.getSprite().frames().getFirst().durationMillis()))
                    .toList();
            Rect size = arguments.getTable(2).getRect(1);
            return SheetSlicer.slice(document.getSprite(), size.width(), size.height(), frames);
        });
        functions.addProcedure("beginTransaction", (document, _) -> document.beginTransaction());
        functions.addProcedure(
                "endTransaction", (document, arguments) -> document.endTransaction(arguments.getBoolean(2)));
        functions.addFunction("undo", (document, _) -> document.undo());
        functions.addFunction("redo", (document, _) -> document.redo());
        Map<Integer, Sprite> polledSprites = new HashMap<>();
        functions.addFunction(
                "pollSpriteChange",
                (document, _) -> !ObjectIdentity.isSame(
                        polledSprites.put(document.getId(), document.getSprite()), document.getSprite()));
        registerFrames(functions);
    }

    private static void registerFrames(DocumentFunctions functions) {
        functions.addFunction(
                "getFrameDuration",
                (document, arguments) -> document.getSprite()
                        .frames()
                        .get(DocumentFunctions.toFrameIndex(document.getSprite(), arguments.getInt(2)))
                        .durationMillis());
        functions.addEdit("setFrameDuration", (document, arguments) -> {
            int frame = DocumentFunctions.toFrameIndex(document.getSprite(), arguments.getInt(2));
            return FrameEdits.setDuration(
                    document.getSprite(),
                    frame,
                    frame,
                    Math.clamp(arguments.getInt(3), 1, SpriteLimits.MAX_DURATION_MILLIS));
        });
        functions.addProcedure("insertFrame", (document, arguments) -> {
            Sprite sprite = document.getSprite();
            int frame =
                    DocumentFunctions.requireRange("frame number", arguments.getInt(2), 1, sprite.getFrameCount() + 1)
                            - 1;
            int template = Math.min(frame, sprite.getFrameCount() - 1);
            Sprite edited = arguments.getBoolean(3)
                    ? FrameEdits.insertFrames(sprite, template, template, frame, FrameEdits.NewFrameContent.EMPTY)
                    : FrameEdits.insertFrames(
                            sprite, template, template, template + 1, FrameEdits.NewFrameContent.COPIES);
            DocumentSnapshot snapshot = document.getSnapshot();
            document.editSnapshot(snapshot.withSprite(edited).withCurrentCel(snapshot.layerId(), frame));
        });
        functions.addEdit("deleteFrame", (document, arguments) -> {
            int frame = DocumentFunctions.toFrameIndex(document.getSprite(), arguments.getInt(2));
            return FrameEdits.deleteFrames(document.getSprite(), frame, frame);
        });
    }

    private static Map<String, Object> getInfo(ScriptDocument document) {
        Sprite sprite = document.getSprite();
        PixelRatio ratio = PixelRatio.of(sprite);
        return Map.ofEntries(
                Map.entry("width", sprite.width()),
                Map.entry("height", sprite.height()),
                Map.entry("colorMode", PixelFormat.of(document.getColorMode()).code),
                Map.entry(
                        "transparentColor",
                        document.getColorMode() == ColorMode.INDEXED ? sprite.transparentIndex() : 0),
                Map.entry("frameCount", sprite.getFrameCount()),
                Map.entry("gridBounds", sprite.grid()),
                Map.entry("pixelRatio", Rect.ofSize(ratio.width(), ratio.height())),
                Map.entry("filename", document.getFileName()),
                Map.entry("hasAssociatedFile", document.hasFile()),
                Map.entry("isModified", document.isModified()),
                Map.entry("undoSteps", document.getUndoStepCount()),
                Map.entry("redoSteps", document.getRedoStepCount()));
    }

    /** Unlike {@link PaletteEdits#setTransparentIndex}, this keeps every pixel's index. */
    private static Sprite withTransparentIndex(Sprite sprite, int index) {
        DocumentFunctions.requireRange("transparent color", index, 0, Palette.MAX_SIZE - 1);
        return sprite.mapImages(image ->
                        image.getTransparentIndex() == IndexedImage.OPAQUE ? image : image.withTransparentIndex(index))
                .withPalette(sprite.palette().resize(Math.max(sprite.palette().size(), index + 1)), index);
    }

    private static Sprite clipCels(Sprite sprite) {
        return sprite.mapImageCels(cel -> {
            Rect inside = cel.getBounds().intersect(sprite.getBounds());
            Rect area = inside.isEmpty() ? Rect.ofSize(1, 1) : inside;
            return cel.withImage(cel.getPixels(area)).withPosition(area.x(), area.y());
        });
    }

    /** The arguments after the document are the operation's id, and a table of its arguments by key. */
    private static void applyOperation(ScriptDocument document, LuaTable arguments, ScriptAccess access) {
        Operation operation = OperationRegistry.get(arguments.getString(2));
        JsonObject values = arguments.getJson(3) instanceof JsonObject object ? object : new JsonObject();
        for (String key : List.copyOf(values.keySet())) {
            if (operation.getSchema().getParameter(key, operation.getId()).type() instanceof ParameterType.TextType text
                    && text.kind() == ParameterType.TextKind.FILE) {
                values.addProperty(
                        key,
                        access.requireReadable(arguments.getTable(3).getString(key))
                                .toString());
            }
        }
        document.applyOperation(
                operation.withArguments(ParameterJsonReader.readObject(operation.getSchema(), values, "")));
    }
}

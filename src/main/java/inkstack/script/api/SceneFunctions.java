package inkstack.script.api;

import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.export.RoleFileResolver;
import inkstack.export.SceneAssetLoader;
import inkstack.export.ViewOutputFile;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.parameter.ParameterTexts;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.PreviewSubject;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptAccess;
import inkstack.script.session.ScriptSession;
import java.nio.file.Path;
import java.util.Map;

/** Reads and writes scene files, and renders sprites and scenes in a 2.5D view. */
record SceneFunctions(ScriptSession session, ScriptAccess access) {
    void register(LuaFunctions functions) {
        functions.addFunction(
                "readScene",
                arguments -> SceneFile.format(SceneFile.read(access.requireReadable(arguments.getString(1)))));
        functions.addProcedure(
                "writeScene",
                arguments -> SceneFile.write(
                        access.requireWritable(arguments.getString(1)), SceneFile.parse(arguments.getString(2))));
        functions.addFunction("renderScene", arguments -> {
            Path file = access.requireReadable(arguments.getString(1));
            PreviewRequest request = PreviewRequest.of(
                    new PreviewSubject.OfScene(SceneFile.read(file), createAssetLoader(file), Map.of()));
            return renderView(request, file, arguments.getTable(2));
        });
        new DocumentFunctions(functions, session).addFunction("renderSprite", (document, arguments) -> {
            LuaTable options = arguments.getTable(2);
            Sprite sprite = document.getSprite();
            PreviewRequest request = PreviewRequest.of(
                            SpriteRecoloring.bakeVariants(sprite, options.getString("variant", "")))
                    .withFrame(DocumentFunctions.toFrameIndex(sprite, options.getInt("frame", 1)), false);
            return renderView(request, access.resolvePath(document.getFileName()), options);
        });
    }

    private AssetLoader createAssetLoader(Path sceneFile) {
        AssetLoader loader = new SceneAssetLoader(sceneFile, PaletteLinkResolver.STORED);
        RoleFileResolver resolver = RoleFileResolver.forDocument(sceneFile);
        return new AssetLoader() {
            @Override
            public byte[] readBytes(String path) {
                return loader.readBytes(requireAsset(resolver, path));
            }

            @Override
            public LoadedSprite loadSprite(String path) {
                return loader.loadSprite(requireAsset(resolver, path));
            }
        };
    }

    /** Returns {@code path}. Throws {@link InvalidRequestException} if the script may not read it. */
    private String requireAsset(RoleFileResolver resolver, String path) {
        access.requireReadable(resolver.resolve(path).toString());
        return path;
    }

    /** Paths in the view's settings are relative to {@code file}. */
    private Map<String, Object> renderView(PreviewRequest savedRequest, Path file, LuaTable options) {
        RoleFileResolver resolver = RoleFileResolver.forDocument(file);
        ViewDefinition view = options.has("view")
                ? ViewRegistry.getById(options.getString("view"))
                : ViewRegistry.resolveView(savedRequest);
        ViewSettings saved = savedRequest.settings();
        ParameterTexts controls =
                options.getParameterTexts("options", view.getControls(), saved.getViewOptions(view), view.getId());
        ScreenSettings screen = saved.screen();
        ViewSettings settings = saved.withView(view.getId())
                .withOptions(view, controls)
                .withScreen(screen.withSize(
                        options.getInt("width", screen.width()), options.getInt("height", screen.height())));
        PreviewRequest request = savedRequest
                .withSettings(RoleFileResolver.mapPaths(settings, path -> requireAsset(resolver, path)))
                .withSubjectOnly(options.getBoolean("bare"));
        if (request.isScene()) {
            request = request.withColors(options.getString("variant", ""), request.colorFilter());
        }
        request = resolver.loadRoles(
                request,
                path -> resolver.loadSprite(
                        requireAsset(resolver, path), PaletteLinkResolver.STORED, access.host()::warn));
        if (request.isScene()) {
            new PreviewSession(view).loadWorld(request).requireValid(file);
        }
        return ScriptImage.of(ViewOutputFile.renderStill(request, access.host()::warn), PixelFormat.RGB)
                .toLua();
    }
}

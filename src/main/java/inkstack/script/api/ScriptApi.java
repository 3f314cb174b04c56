package inkstack.script.api;

import inkstack.color.BlendMode;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.session.ScriptAccess;
import inkstack.script.session.ScriptHost;
import inkstack.script.session.ScriptSession;
import java.util.function.BooleanSupplier;

/** Lists the Java functions of the scripting API. */
public final class ScriptApi {
    private ScriptApi() {}

    /** Returns the mode of a {@code BlendMode} constant other than {@code SRC}. */
    public static BlendMode getBlendMode(int code) {
        return ImageFunctions.getBlendMode(code);
    }

    /** Registers every function. {@code isAborted} tells a function that waits for a program to stop. */
    public static void register(
            LuaFunctions functions, ScriptHost host, ScriptSession session, BooleanSupplier isAborted) {
        ScriptAccess access = new ScriptAccess(host);
        HostFunctions.register(functions, host);
        new FileFunctions(access).register(functions);
        new ProcessFunctions(access, isAborted).register(functions);
        new SpriteFileFunctions(session, access).register(functions);
        new SceneFunctions(session, access).register(functions);
        new ImageFunctions(session).register(functions);
        new SelectionFunctions(session).register(functions);
        SiteFunctions.register(functions, session);
        JsonFunctions.register(functions);
        DocumentFunctions documentFunctions = new DocumentFunctions(functions, session);
        SpriteFunctions.register(documentFunctions, access);
        InkstackFunctions.register(documentFunctions, access);
        LayerFunctions.register(documentFunctions);
        CelFunctions.register(documentFunctions);
        TagFunctions.register(documentFunctions);
        SliceFunctions.register(documentFunctions);
        TilesetFunctions.register(documentFunctions);
        UserDataFunctions.register(documentFunctions);
        PaintFunctions.register(documentFunctions);
        PaletteFunctions.register(documentFunctions, access);
        new StoredImageFunctions().register(documentFunctions);
    }
}

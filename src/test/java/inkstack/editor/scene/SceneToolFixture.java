package inkstack.editor.scene;

import inkstack.editor.Editor;
import inkstack.editor.SceneDocument;
import inkstack.editor.TestEventLoop;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import java.nio.file.Path;

/** A rendered view of a scene, on which tests drag tools between world positions. */
public final class SceneToolFixture implements AutoCloseable {
    private final TestEventLoop events = new TestEventLoop();
    public final Editor editor;
    public final SceneAssets assets;
    public final SceneDocument document;
    public final SceneView view;

    public SceneToolFixture(Path dataDirectory, String nodes) {
        editor = new Editor(dataDirectory, events);
        assets = new SceneAssets(editor);
        document = editor.openDocument(new SceneDocument(
                "town", SceneFile.parse("{\"version\": 1, \"camera\": {\"pitch\": 50}, \"nodes\": [" + nodes + "]}")));
        view = new SceneView(editor, document, assets, new SoftwareSceneRenderer());
    }

    public void renderFrame() throws InterruptedException {
        view.renderFrame(640, 480, 1, _ -> {});
        while (view.isRendering()) {
            events.runNext();
        }
    }

    /** {@code modifiers} names the held keys: any of shift, ctrl and alt. */
    public PointerState getPointerAt(Vector3 position, String modifiers) {
        SubpixelPoint point = view.projectPosition(position).orElseThrow();
        return PointerState.ofPixel(0, 0)
                .withPosition(point.x(), point.y())
                .withModifiers(
                        modifiers.contains("shift"), modifiers.contains("ctrl"), modifiers.contains("alt"), false);
    }

    public void dragTool(SceneTool tool, Vector3 from, Vector3 to, String modifiers) throws InterruptedException {
        renderFrame();
        Gesture gesture = tool.press(view, getPointerAt(from, modifiers));
        if (gesture != null) {
            gesture.drag(getPointerAt(from.add(to).scale(0.5), modifiers));
            renderFrame();
            gesture.finish(getPointerAt(to, modifiers));
        }
        renderFrame();
    }

    public SceneNode getNode(String name) {
        return document.getScene().findNode(name).orElseThrow();
    }

    public Vector3 getPosition(String name) {
        return getNode(name).get(NodeProperties.POSITION);
    }

    @Override
    public void close() {
        assets.close();
    }
}

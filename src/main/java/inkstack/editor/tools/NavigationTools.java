package inkstack.editor.tools;

import inkstack.editor.ObservableProperty;
import inkstack.editor.Tool;
import inkstack.editor.Viewport;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;

/** The hand and zoom tools, which change only the viewport. */
final class NavigationTools {
    private NavigationTools() {}

    static Tool createHandTool() {
        return (document, press) -> {
            ObservableProperty<Viewport> viewport = document.getViewport();
            Viewport initialViewport = viewport.get();
            return new Gesture() {
                private PointerState lastPointer = press;

                @Override
                public void drag(PointerState pointer) {
                    // A modifier key event repeats the last position, which is stale after panning.
                    if (pointer.equals(lastPointer.withPosition(pointer.x(), pointer.y()))) {
                        viewport.update(
                                view -> view.panBySpritePixels(pointer.x() - press.x(), pointer.y() - press.y()));
                    }
                    lastPointer = pointer;
                }

                @Override
                public void finish(PointerState pointer) {}

                @Override
                public void cancel() {
                    viewport.set(initialViewport);
                }
            };
        };
    }

    static Tool createZoomTool() {
        return (document, press) -> {
            int direction = press.alt() || press.button() == PointerState.Button.RIGHT ? -1 : 1;
            document.getViewport().update(view -> view.stepZoom(direction, press.x(), press.y()));
            return null;
        };
    }
}

package inkstack.ui.palette;

import inkstack.color.ColorChannelModel;
import inkstack.util.Keyed;

/** The controls that {@link ColorFields} displays. */
enum ColorEditorMode implements Keyed {
    SQUARE("square", ColorChannelModel.HSV),
    WHEEL("wheel", ColorChannelModel.HSV),
    OKLCH("oklch", ColorChannelModel.OKLCH),
    HSV("hsv", ColorChannelModel.HSV),
    RGB("rgb", ColorChannelModel.RGB);

    private final String key;
    private final ColorChannelModel model;

    ColorEditorMode(String key, ColorChannelModel model) {
        this.key = key;
        this.model = model;
    }

    @Override
    public String getKey() {
        return key;
    }

    ColorChannelModel getModel() {
        return model;
    }

    boolean hasSliders() {
        return this != SQUARE && this != WHEEL;
    }
}

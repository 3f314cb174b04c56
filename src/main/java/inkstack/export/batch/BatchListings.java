package inkstack.export.batch;

import inkstack.document.Layer;
import inkstack.document.Sprite;
import java.io.PrintWriter;
import java.util.List;

/** Prints the layers, tags and regions of a sprite, one a line. */
final class BatchListings {
    private BatchListings() {}

    /** Prints the listings that the arguments before the document's file request. */
    static void printListings(BatchDocument document, PrintWriter out) {
        BatchArguments arguments = document.getOpeningArguments();
        Sprite sprite = document.getSprite();
        if (arguments.has(BatchOption.LIST_LAYERS)) {
            printLayers(new BatchSelection(arguments).selectLayers(sprite).layers(), "", false, out);
        }
        if (arguments.has(BatchOption.LIST_LAYER_HIERARCHY)) {
            printLayers(new BatchSelection(arguments).selectLayers(sprite).layers(), "", true, out);
        }
        if (arguments.has(BatchOption.LIST_TAGS)) {
            sprite.tags().forEach(tag -> printLine(tag.name(), out));
        }
        if (arguments.has(BatchOption.LIST_SLICES)) {
            sprite.regions().forEach(region -> printLine(region.name(), out));
        }
    }

    private static void printLayers(List<Layer> layers, String indent, boolean showsHierarchy, PrintWriter out) {
        for (Layer layer : layers) {
            if (layer.isRendered()) {
                printLine(showsHierarchy ? indent + layer.name() + (layer.isGroup() ? "/" : "") : layer.name(), out);
                printLayers(layer.children(), indent + "  ", showsHierarchy, out);
            }
        }
    }

    /** Ends the line with a line feed on every platform, since Aseprite Wizard misreads a group before a carriage return. */
    private static void printLine(String line, PrintWriter out) {
        out.append(line).append('\n');
    }
}

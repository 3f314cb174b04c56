package inkstack.docs;

import inkstack.io.core.AtomicFile;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngWriter;
import inkstack.raster.ArgbImage;
import inkstack.style.RuleDocImages;
import inkstack.style.RuleKind;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/**
 * Regenerates the images of the README and the manual. Run it in the project's root directory, with a display of at
 * least 1600×1000 pixels. The arguments are the file names to write; without any, it writes all.
 */
public final class DocImages {
    static final Path DIRECTORY = Path.of("docs/images");

    private DocImages() {}

    /** Returns the renderer of each image by file name. Nothing is rendered until a renderer is called. */
    static Map<String, Callable<BufferedImage>> listRenderers() {
        Map<String, Callable<BufferedImage>> renderers = new TreeMap<>();
        renderers.putAll(WindowDocImages.listRenderers());
        renderers.putAll(ViewDocImages.listRenderers());
        renderers.putAll(GeneratorDocImages.listRenderers());
        for (RuleKind rule : RuleKind.values()) {
            renderers.put("rule-" + rule.getKey() + ".png", () -> RuleDocImages.renderExample(rule));
        }
        return renderers;
    }

    public static void main(String[] arguments) {
        try {
            writeImages(List.of(arguments));
        } catch (Exception exception) {
            // The editor's handler for uncaught exceptions would block in a dialog.
            exception.printStackTrace();
            System.exit(1);
        }
        System.exit(0);
    }

    private static void writeImages(List<String> fileNames) throws Exception {
        Map<String, Callable<BufferedImage>> renderers = listRenderers();
        for (String fileName : fileNames.isEmpty() ? renderers.keySet() : fileNames) {
            if (!renderers.containsKey(fileName)) {
                throw new IllegalArgumentException(
                        "Unknown image " + fileName + "; expected one of " + renderers.keySet());
            }
            writeImage(renderers.get(fileName).call(), DIRECTORY.resolve(fileName));
            IO.println(DIRECTORY.resolve(fileName));
        }
    }

    static void writeImage(BufferedImage image, Path file) {
        AtomicFile.write(file, output -> PngWriter.write(EncodableImage.of(toArgbImage(image)), output));
    }

    static ArgbImage toArgbImage(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        return new ArgbImage(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }
}

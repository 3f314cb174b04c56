package inkstack.ui.manual;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Argb;
import inkstack.ui.widgets.Theme;
import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.swing.UIManager;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/** Converts a manual page to the subset of HTML and CSS that Swing displays. */
final class ManualHtml {
    private ManualHtml() {}

    /** Renders {@code page} in the current theme's colors, with no image wider than {@code maxImageWidth} pixels. */
    static String renderPage(Manual manual, ManualPage page, int maxImageWidth) {
        IdentityHashMap<Node, String> anchors = new IdentityHashMap<>();
        page.sections().forEach(section -> anchors.put(section.heading(), section.anchor()));
        String body = HtmlRenderer.builder()
                .extensions(ManualPage.EXTENSIONS)
                .escapeHtml(true)
                .nodeRendererFactory(context -> new CodeBlockRenderer(context.getWriter()))
                .attributeProviderFactory(_ -> (node, _, attributes) -> {
                    switch (node) {
                        case Heading _ -> attributes.put("id", anchors.getOrDefault(node, ""));
                        case TableBlock _ -> attributes.putAll(Map.of("cellspacing", "0", "width", "100%"));
                        case Image image -> {
                            // Only bundled images are displayed, so that the manual makes no network request.
                            attributes.remove("src");
                            manual.findResource(page.resolveLink(image.getDestination()))
                                    .ifPresent(url -> attributes.putAll(createImageAttributes(url, maxImageWidth)));
                        }
                        default -> {}
                    }
                })
                .build()
                .render(page.root());
        // Swing's parser predates row groups.
        return "<html><head><style>" + createStyleSheet() + "</style></head><body>"
                + body.replaceAll("</?t(head|body)>", "") + "</body></html>";
    }

    private static Map<String, String> createImageAttributes(URL url, int maxWidth) {
        try (InputStream input = url.openStream();
                ImageInputStream stream = new MemoryCacheImageInputStream(input)) {
            ImageReader reader = ImageIO.getImageReaders(stream).next();
            reader.setInput(stream);
            int width = Math.min(maxWidth, UIScale.scale(reader.getWidth(0)));
            int height = Math.max(1, reader.getHeight(0) * width / reader.getWidth(0));
            reader.dispose();
            return Map.of("src", url.toString(), "width", String.valueOf(width), "height", String.valueOf(height));
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }

    private static String createStyleSheet() {
        Font font = UIManager.getFont("Label.font");
        int size = font.getSize() + 1;
        return """
                body { font-family: "%1$s"; font-size: %2$dpt; color: #%6$s; }
                h1 { font-size: %3$dpt; margin-top: 4; margin-bottom: 6; }
                h2 { font-size: %4$dpt; margin-top: 22; margin-bottom: 2; }
                h3, h4 { font-size: %5$dpt; margin-top: 16; margin-bottom: 2; }
                p { margin-top: 8; margin-bottom: 4; }
                ul, ol { margin-left: 24; margin-top: 6; margin-bottom: 6; }
                li { margin-bottom: 4; }
                a { color: #%7$s; }
                code { font-family: Monospaced; font-size: %10$dpt; }
                div { background-color: #%8$s; padding: 8; margin-top: 6; margin-bottom: 6; }
                table { margin-top: 8; margin-bottom: 8; }
                th { text-align: left; background-color: #%8$s; padding: 5; }
                td { vertical-align: top; padding: 5; border-bottom: 1px solid #%9$s; }
                """.formatted(
                        font.getFamily(),
                        size,
                        size * 7 / 4,
                        size * 7 / 5,
                        size + 2,
                        formatColor(Theme.getTextColor()),
                        formatColor(UIManager.getColor("Component.linkColor")),
                        formatColor(ColorFunctions.mix(Theme.getTextColor(), Theme.getPanelColor(), 0.08f)),
                        formatColor(ColorFunctions.mix(Theme.getTextColor(), Theme.getPanelColor(), 0.2f)),
                        size - 1);
    }

    private static String formatColor(Color color) {
        return Argb.toHex(color.getRGB());
    }

    /** Renders a code block whose lines wrap. Swing's {@code pre} would widen the whole page instead. */
    private record CodeBlockRenderer(HtmlWriter writer) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(FencedCodeBlock.class);
        }

        @Override
        public void render(Node node) {
            writer.raw("<div><code>");
            List<String> lines = ((FencedCodeBlock) node).getLiteral().lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                String line = lines.get(i);
                writer.raw((i > 0 ? "<br>" : "")
                        + "&nbsp;".repeat(line.length() - line.stripLeading().length()));
                writer.text(line.stripLeading());
            }
            writer.raw("</code></div>");
        }
    }
}

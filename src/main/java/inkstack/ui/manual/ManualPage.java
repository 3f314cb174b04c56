package inkstack.ui.manual;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * A parsed page of the manual.
 *
 * @param path relative to the project's root, such as {@code docs/drawing.md}
 * @param sections one for each heading, in order
 */
record ManualPage(String path, Node root, List<Section> sections) {
    static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());

    /**
     * A heading and the plain text up to the next one.
     *
     * @param anchor the link fragment of the heading, as GitHub derives it
     */
    record Section(Heading heading, String title, String anchor, String text) {}

    static ManualPage parse(String path, String markdown) {
        Node root = Parser.builder().extensions(EXTENSIONS).build().parse(markdown);
        TextContentRenderer textRenderer =
                TextContentRenderer.builder().extensions(EXTENSIONS).build();
        IdGenerator anchorGenerator = IdGenerator.builder().build();
        List<Section> sections = new ArrayList<>();
        for (Node node = root.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof Heading heading) {
                StringBuilder text = new StringBuilder();
                for (Node block = node.getNext();
                        block != null && !(block instanceof Heading);
                        block = block.getNext()) {
                    textRenderer.render(block, text);
                    text.append(' ');
                }
                // The text renderer puts inline code in quotation marks.
                String title = textRenderer.render(heading).replace("\"", "").strip();
                sections.add(new Section(
                        heading,
                        title,
                        anchorGenerator.generateId(title),
                        text.toString().replaceAll("\\s+", " ")));
            }
        }
        return new ManualPage(path, root, List.copyOf(sections));
    }

    String getTitle() {
        return sections.isEmpty() ? path : sections.getFirst().title();
    }

    /** Resolves {@code destination}, as written in this page, against the project's root. */
    URI resolveLink(String destination) {
        return URI.create(path).resolve(destination);
    }

    List<URI> getLinks() {
        List<URI> links = new ArrayList<>();
        root.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                links.add(resolveLink(link.getDestination()));
            }
        });
        return links;
    }
}

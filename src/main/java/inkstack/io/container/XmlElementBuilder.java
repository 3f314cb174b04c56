package inkstack.io.container;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.TransformerConfigurationException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stream.StreamResult;
import org.jspecify.annotations.Nullable;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/**
 * An XML element, written by the JDK's SAX serializer. Unlike the DOM it keeps the order of attributes, and unlike
 * {@code XMLStreamWriter} it escapes line breaks in their values.
 */
public final class XmlElementBuilder {
    /** Characters that XML 1.0 cannot hold, even escaped. */
    private static final Pattern INVALID_CHARACTERS =
            Pattern.compile("[\\x00-\\x1f\\p{Cs}\\x{fffe}\\x{ffff}&&[^\\t\\n\\r]]");

    private final String name;
    private final AttributesImpl attributes = new AttributesImpl();
    private final List<XmlElementBuilder> children = new ArrayList<>();
    private String text = "";

    public XmlElementBuilder(String name) {
        this.name = name;
    }

    /** Adds an attribute, unless its value is null. */
    public XmlElementBuilder addAttribute(String key, @Nullable Object value) {
        if (value != null) {
            attributes.addAttribute(
                    "",
                    key,
                    key,
                    "CDATA",
                    INVALID_CHARACTERS.matcher(value.toString()).replaceAll("_"));
        }
        return this;
    }

    public XmlElementBuilder addChild(XmlElementBuilder child) {
        children.add(child);
        return this;
    }

    public XmlElementBuilder addChildren(List<XmlElementBuilder> elements) {
        children.addAll(elements);
        return this;
    }

    public XmlElementBuilder setText(String newText) {
        text = newText;
        return this;
    }

    public String toDocument() {
        StringWriter document = new StringWriter().append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        try {
            TransformerHandler serializer =
                    ((SAXTransformerFactory) TransformerFactory.newDefaultInstance()).newTransformerHandler();
            serializer.getTransformer().setOutputProperty(OutputKeys.METHOD, "xml");
            serializer.getTransformer().setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            serializer.setResult(new StreamResult(document));
            serializer.startDocument();
            writeElement(serializer, "");
            serializer.endDocument();
        } catch (TransformerConfigurationException | SAXException exception) {
            throw new IllegalStateException("Cannot serialize XML element " + name, exception);
        }
        // The serializer writes the platform's line separator, and exports have the same bytes on every system.
        return document.toString().replace("\r\n", "\n");
    }

    private void writeElement(ContentHandler handler, String indent) throws SAXException {
        writeText(handler, indent);
        handler.startElement("", name, name, attributes);
        if (!children.isEmpty() || !text.isEmpty()) {
            writeText(handler, "\n" + text);
            for (XmlElementBuilder child : children) {
                child.writeElement(handler, indent + " ");
            }
            writeText(handler, indent);
        }
        handler.endElement("", name, name);
        writeText(handler, "\n");
    }

    private static void writeText(ContentHandler handler, String text) throws SAXException {
        handler.characters(text.toCharArray(), 0, text.length());
    }
}

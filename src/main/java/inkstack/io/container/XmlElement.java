package inkstack.io.container;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.MemoryBudget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * An element of an untrusted XML document. Names have no namespace prefix.
 *
 * @param text the character data directly inside the element, not trimmed
 */
public record XmlElement(String name, Map<String, String> attributes, List<XmlElement> children, String text) {
    private static final int MAX_DEPTH = 256;
    /** The estimated heap usage of an element, and of an attribute. */
    private static final int NODE_BYTES = 128;

    /**
     * Returns the root element. A DTD is skipped, so no entity is expanded and no other file or URL is read.
     *
     * @throws InvalidRequestException if the document is malformed, nested too deeply, or too large for the heap
     */
    public static XmlElement parse(byte[] content) {
        // Unlike SAX, the JDK's StAX reader takes no error handler, and prints an encoding error on standard error.
        SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
        TreeBuilder builder = new TreeBuilder();
        try {
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("jdk.xml.dtd.support", "ignore");
            // With no DTD these limits would count only predefined entities such as &amp;, and reject valid documents.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
            parser.setProperty("jdk.xml.totalEntitySizeLimit", 0);
            parser.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.parse(new ByteArrayInputStream(content), builder);
            return builder.openElements.getFirst().children.getFirst();
        } catch (SAXParseException exception) {
            throw new InvalidRequestException("invalid XML at line " + exception.getLineNumber() + " column "
                    + exception.getColumnNumber() + ": " + exception.getMessage());
        } catch (SAXException | IOException exception) {
            throw new InvalidRequestException("invalid XML: " + exception.getMessage());
        } catch (ParserConfigurationException exception) {
            throw new IllegalStateException(exception);
        }
    }

    private record OpenElement(Map<String, String> attributes, List<XmlElement> children, StringBuilder text) {
        OpenElement(Map<String, String> attributes) {
            this(Map.copyOf(attributes), new ArrayList<>(), new StringBuilder());
        }
    }

    private static final class TreeBuilder extends DefaultHandler {
        private final MemoryBudget budget = new MemoryBudget();

        /** The first is the document, whose child is the root. */
        private final Deque<OpenElement> openElements = new ArrayDeque<>(List.of(new OpenElement(Map.of())));

        @Override
        public void startElement(String uri, String localName, String qualifiedName, Attributes attributes) {
            budget.reserve(NODE_BYTES * (1L + attributes.getLength()));
            Map<String, String> valuesByName = new HashMap<>();
            for (int index = 0; index < attributes.getLength(); index++) {
                valuesByName.put(attributes.getLocalName(index), attributes.getValue(index));
            }
            openElements.addLast(new OpenElement(valuesByName));
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            openElements.getLast().text.append(characters, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String qualifiedName) {
            OpenElement element = openElements.removeLast();
            openElements
                    .getLast()
                    .children
                    .add(new XmlElement(
                            localName, element.attributes, List.copyOf(element.children), element.text.toString()));
        }
    }

    /** Returns the children named {@code childName}, in document order. */
    public List<XmlElement> getChildren(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    /** Returns the first child named {@code childName}. */
    public Optional<XmlElement> findChild(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).findFirst();
    }

    /** Returns a required attribute; throws {@link InvalidRequestException} if it is missing. */
    public String getString(String key) {
        String value = attributes.get(key);
        if (value == null) {
            throw new InvalidRequestException("<" + name + "> has no attribute “" + key + "”");
        }
        return value;
    }

    public String getString(String key, String defaultValue) {
        return attributes.getOrDefault(key, defaultValue);
    }

    /** Returns a required attribute; throws {@link InvalidRequestException} unless it is a finite number. */
    public double getDouble(String key) {
        double number;
        try {
            number = Double.parseDouble(getString(key));
        } catch (NumberFormatException _) {
            number = Double.NaN;
        }
        if (!Double.isFinite(number)) {
            throw new InvalidRequestException(
                    "attribute “" + key + "” of <" + name + "> is “" + getString(key) + "”; expected a number");
        }
        return number;
    }

    public double getDouble(String key, double defaultValue) {
        return attributes.containsKey(key) ? getDouble(key) : defaultValue;
    }

    /** Like {@link #getDouble(String)}, rounded and clamped to the range of {@code int}. */
    public int getInt(String key) {
        return (int) Math.rint(getDouble(key));
    }

    public int getInt(String key, int defaultValue) {
        return attributes.containsKey(key) ? getInt(key) : defaultValue;
    }
}

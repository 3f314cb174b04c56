package inkstack.util;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value in JSON text, with the offsets and comments that Gson does not report. */
final class JsonSyntaxNode {
    /** Gson's limit. Deeper brackets are read as scalars. */
    private static final int MAX_DEPTH = 255;

    /** The tokens of Gson's lenient syntax, except separators. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>(?://|#)[^\\r\\n]*+|/\\*.*?\\*/)"
                    + "|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|[\\[\\]{}]|[^\\s\\[\\]{}:,;=>#/\\uFEFF]++",
            Pattern.DOTALL);

    final List<JsonSyntaxNode> children = new ArrayList<>();
    final List<String> leadingComments = new ArrayList<>();

    /** The comments that start on the line where the value ends. */
    final List<String> trailingComments = new ArrayList<>();

    /** The comments on the lines after the last child. */
    final List<String> closingComments = new ArrayList<>();

    /** 0 for the document. */
    final int depth;

    /** The index among the parent's children. */
    final int index;

    /** The offset of the key, or of the value if it has none. */
    final int start;

    int end;

    /** The offset of the closing bracket, or of the document's end; -1 for a scalar. */
    int closingOffset = -1;

    /** Null unless the parent is an object. */
    @Nullable
    String key;

    boolean isObject;

    /** Whether this node or a descendant has a comment. */
    boolean hasComments;

    private @Nullable Object value;

    private JsonSyntaxNode(int depth, int index, int start) {
        this.depth = depth;
        this.index = index;
        this.start = start;
    }

    static boolean hasComments(String text) {
        Matcher matcher = TOKEN.matcher(text);
        while (matcher.find()) {
            if (matcher.start("comment") >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns a node whose child is the root value of {@code text}. Invalid syntax gives a tree that has every comment. */
    static JsonSyntaxNode parseDocument(String text) {
        JsonSyntaxNode document = new JsonSyntaxNode(0, 0, 0);
        document.closingOffset = text.length();
        Deque<JsonSyntaxNode> ancestors = new ArrayDeque<>(List.of(document));
        List<String> pendingComments = new ArrayList<>();
        JsonSyntaxNode pendingField = null;
        for (Matcher matcher = TOKEN.matcher(text); matcher.find(); ) {
            String token = matcher.group();
            JsonSyntaxNode parent = ancestors.getLast();
            if (matcher.start("comment") >= 0) {
                ancestors.forEach(ancestor -> ancestor.hasComments = true);
                JsonSyntaxNode previous = parent.children.isEmpty() ? null : parent.children.getLast();
                String comment = token.replace("\r\n", "\n");
                if (previous != null
                        && pendingComments.isEmpty()
                        && (pendingField != null || text.indexOf('\n', previous.end, matcher.start()) < 0)) {
                    previous.trailingComments.add(comment);
                    previous.hasComments = true;
                } else {
                    pendingComments.add(comment);
                }
            } else if ((token.equals("}") || token.equals("]")) && parent.depth > 0) {
                parent.closingComments.addAll(pendingComments);
                pendingComments.clear();
                parent.closingOffset = matcher.start();
                parent.end = matcher.end();
                pendingField = null;
                ancestors.removeLast();
            } else {
                JsonSyntaxNode node =
                        pendingField == null ? parent.addChild(matcher.start(), pendingComments) : pendingField;
                node.end = matcher.end();
                pendingField = parent.isObject && pendingField == null ? node : null;
                if (pendingField != null) {
                    node.key = removeQuotes(token);
                } else if ((token.equals("{") || token.equals("[")) && node.depth <= MAX_DEPTH) {
                    node.isObject = token.equals("{");
                    ancestors.addLast(node);
                } else {
                    node.value = removeQuotes(token);
                }
            }
        }
        document.closingComments.addAll(pendingComments);
        return document;
    }

    /** Returns the content as nested maps, lists and strings, which compare equal in any field order. */
    Object getValue() {
        if (value == null && isObject) {
            Map<String, Object> fields = new HashMap<>();
            children.forEach(child -> fields.put(String.valueOf(child.key), child.getValue()));
            value = fields;
        } else if (value == null) {
            value = children.stream().map(JsonSyntaxNode::getValue).toList();
        }
        return value;
    }

    /** Returns the {@link #getValue value} of a field, or null if there is none. */
    @Nullable
    Object findField(@Nullable String fieldKey) {
        return getValue() instanceof Map<?, ?> fields ? fields.get(fieldKey) : null;
    }

    long countEqualFields(JsonSyntaxNode other) {
        return children.stream()
                .filter(child -> child.getValue().equals(other.findField(child.key)))
                .count();
    }

    /** Appends the comments of this node and its descendants to {@code comments}. */
    void collectComments(List<String> comments) {
        comments.addAll(leadingComments);
        children.forEach(child -> child.collectComments(comments));
        comments.addAll(closingComments);
        comments.addAll(trailingComments);
    }

    /** Moves {@code pendingComments} to the new child. */
    private JsonSyntaxNode addChild(int offset, List<String> pendingComments) {
        JsonSyntaxNode child = new JsonSyntaxNode(depth + 1, children.size(), offset);
        child.leadingComments.addAll(pendingComments);
        child.hasComments = !pendingComments.isEmpty();
        pendingComments.clear();
        children.add(child);
        return child;
    }

    private static String removeQuotes(String token) {
        return token.length() > 1 && (token.startsWith("\"") || token.startsWith("'"))
                ? token.substring(1, token.length() - 1)
                : token;
    }
}

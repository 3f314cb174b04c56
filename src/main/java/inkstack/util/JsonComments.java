package inkstack.util;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries the comments of hand-edited JSON into the text that replaces it. */
public final class JsonComments {
    private final String target;
    private final SortedMap<Integer, String> insertionsByOffset = new TreeMap<>();

    private JsonComments(String target) {
        this.target = target;
    }

    /**
     * Returns {@code target} with each comment of {@code source} beside the corresponding value. Fields correspond by
     * key, and array elements by content, {@code id}, {@code name} or similarity. The comments of a value that is gone
     * move to the end of its parent.
     *
     * @param source any text; it need not be valid JSON
     * @param target valid JSON with LF line endings and no comments
     */
    public static String copyComments(String source, String target) {
        if (!JsonSyntaxNode.hasComments(source)) {
            return target;
        }
        JsonComments copier = new JsonComments(target);
        copier.copyChildren(JsonSyntaxNode.parseDocument(source), JsonSyntaxNode.parseDocument(target));
        StringBuilder result = new StringBuilder();
        int copiedLength = 0;
        for (Map.Entry<Integer, String> insertion : copier.insertionsByOffset.entrySet()) {
            result.append(target, copiedLength, insertion.getKey()).append(insertion.getValue());
            copiedLength = insertion.getKey();
        }
        return result.append(target, copiedLength, target.length()).toString();
    }

    private void copyChildren(JsonSyntaxNode source, JsonSyntaxNode destination) {
        Map<JsonSyntaxNode, JsonSyntaxNode> matches = matchChildren(source, destination);
        List<String> closingComments = new ArrayList<>();
        for (JsonSyntaxNode child : source.children) {
            JsonSyntaxNode match = matches.get(child);
            if (match == null) {
                child.collectComments(closingComments);
            } else if (child.hasComments) {
                insertLines(match.start, child.leadingComments, "");
                copyChildren(child, match);
                insertAfter(match, child.trailingComments);
            }
        }
        closingComments.addAll(source.closingComments);
        if (destination.closingOffset < 0) {
            insertAfter(destination, closingComments);
        } else {
            insertLines(destination.closingOffset, closingComments, destination.depth == 0 ? "" : "  ");
        }
    }

    /** Inserts each of {@code comments} on a line of its own, before the token at {@code offset}. */
    private void insertLines(int offset, List<String> comments, String extraIndent) {
        if (!comments.isEmpty()) {
            String indent = getIndent(offset);
            boolean startsLine = getLineStart(offset) + indent.length() == offset;
            String lineBreak = "\n" + (startsLine ? indent : indent + "  ");
            insertText(
                    offset,
                    (startsLine ? "" : lineBreak)
                            + extraIndent
                            + String.join(lineBreak + extraIndent, comments)
                            + lineBreak);
        }
    }

    /** Inserts {@code comments} after {@code node} and its comma, and ends the line there. */
    private void insertAfter(JsonSyntaxNode node, List<String> comments) {
        if (!comments.isEmpty()) {
            int offset = target.startsWith(",", node.end) ? node.end + 1 : node.end;
            String lineBreak = "\n" + getIndent(offset);
            insertText(
                    offset,
                    " " + String.join(lineBreak, comments) + (target.startsWith("\n", offset) ? "" : lineBreak));
        }
    }

    private void insertText(int offset, String text) {
        insertionsByOffset.merge(
                offset, text, (previous, next) -> previous + (previous.endsWith(" ") ? "" : "\n") + next);
    }

    private int getLineStart(int offset) {
        return target.lastIndexOf('\n', offset - 1) + 1;
    }

    private String getIndent(int offset) {
        int start = getLineStart(offset);
        int end = start;
        while (target.startsWith(" ", end)) {
            end++;
        }
        return target.substring(start, end);
    }

    private static Map<JsonSyntaxNode, JsonSyntaxNode> matchChildren(
            JsonSyntaxNode source, JsonSyntaxNode destination) {
        Map<JsonSyntaxNode, JsonSyntaxNode> matches = new HashMap<>();
        Set<JsonSyntaxNode> candidates = new LinkedHashSet<>(destination.children);
        List<Function<JsonSyntaxNode, @Nullable Object>> keyGetters = destination.isObject
                ? List.of(node -> node.key)
                : List.of(JsonSyntaxNode::getValue, node -> node.findField("id"), node -> node.findField("name"));
        for (Function<JsonSyntaxNode, @Nullable Object> keyGetter : keyGetters) {
            Map<Object, Deque<JsonSyntaxNode>> candidatesByKey = new HashMap<>();
            for (JsonSyntaxNode candidate : candidates) {
                Object key = keyGetter.apply(candidate);
                if (key != null) {
                    candidatesByKey
                            .computeIfAbsent(key, _ -> new ArrayDeque<>())
                            .add(candidate);
                }
            }
            for (JsonSyntaxNode child : source.children) {
                Deque<JsonSyntaxNode> queue =
                        matches.containsKey(child) ? null : candidatesByKey.get(keyGetter.apply(child));
                if (queue != null && !queue.isEmpty()) {
                    candidates.remove(queue.getFirst());
                    matches.put(child, queue.removeFirst());
                }
            }
        }
        boolean isSameLength = source.children.size() == destination.children.size();
        for (JsonSyntaxNode child : source.children) {
            if (!destination.isObject && child.hasComments && !matches.containsKey(child)) {
                candidates.stream()
                        .filter(candidate -> (isSameLength && candidate.index == child.index)
                                || 2 * child.countEqualFields(candidate) > child.children.size())
                        .max(Comparator.comparingLong(child::countEqualFields)
                                .thenComparingInt(candidate -> -Math.abs(candidate.index - child.index)))
                        .ifPresent(match -> {
                            candidates.remove(match);
                            matches.put(child, match);
                        });
            }
        }
        return matches;
    }
}

package inkstack.color;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The text that selects palette variants in order: empty for none, one name, or names joined by {@code +}, as in
 * {@code Blue+Pale}. In a joined name, a backslash escapes {@code +} and itself.
 */
public final class VariantSelector {
    private VariantSelector() {}

    public static String format(List<String> names) {
        return names.size() == 1
                ? names.getFirst()
                : names.stream()
                        .map(name -> name.replace("\\", "\\\\").replace("+", "\\+"))
                        .collect(Collectors.joining("+"));
    }

    /** Returns the non-empty names in {@code selector}. The caller must first look for a variant of exactly that name. */
    public static List<String> parse(String selector) {
        List<String> names = new ArrayList<>();
        StringBuilder name = new StringBuilder();
        for (int offset = 0; offset <= selector.length(); offset++) {
            if (offset == selector.length() || selector.charAt(offset) == '+') {
                if (!name.isEmpty()) {
                    names.add(name.toString());
                }
                name.setLength(0);
            } else {
                boolean isEscape = selector.charAt(offset) == '\\' && offset + 1 < selector.length();
                name.append(selector.charAt(isEscape ? ++offset : offset));
            }
        }
        return names;
    }
}

package inkstack.export.batch;

import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * A command line, or the prefix of one, in order. An option stays in effect to the end of the command line, so the
 * prefix before a file or an action holds its settings.
 *
 * @param settings the elements of {@code list} that are not files, of which a shell may pass thousands
 */
record BatchArguments(List<Argument> list, List<Argument> settings) {
    BatchArguments(List<Argument> list) {
        this(list, new ArrayList<>());
        for (Argument argument : list) {
            if (argument.option != BatchOption.FILE) {
                settings.add(argument);
            }
        }
    }

    /** An option and its value, which is empty for a flag. */
    record Argument(BatchOption option, String value) {
        InvalidRequestException createValueException(String expected) {
            return new InvalidRequestException(
                    "invalid value “" + value + "” for " + option + "; expected " + expected);
        }

        /** Returns the value, which must be one of {@code choices}. */
        String requireChoice(String... choices) {
            if (!List.of(choices).contains(value)) {
                throw createValueException("one of " + String.join(", ", choices));
            }
            return value;
        }
    }

    /**
     * Parses {@code --name value}, {@code --name=value}, {@code -name} and combined letters such as {@code -bv}.
     *
     * @throws InvalidRequestException if an option is unknown, or lacks its value
     */
    static BatchArguments parse(List<String> tokens) {
        List<Argument> arguments = new ArrayList<>();
        for (Iterator<String> remaining = tokens.iterator(); remaining.hasNext(); ) {
            String token = remaining.next();
            if (!token.startsWith("-")) {
                arguments.add(new Argument(BatchOption.FILE, token));
                continue;
            }
            String[] nameAndValue = splitOption(token);
            BatchOption option = BatchOption.findByName(nameAndValue[0]).orElse(null);
            if (option == null) {
                if (!token.matches("-[bpv]+")) {
                    throw new InvalidRequestException("unknown option “" + token + "”; see 'inkstack -b --help'");
                }
                for (String letter : nameAndValue[0].split("", nameAndValue[0].length())) {
                    arguments.add(new Argument(BatchOption.findByName(letter).orElseThrow(), ""));
                }
            } else if (nameAndValue.length == 2) {
                if (!option.hasValue()) {
                    throw new Argument(option, nameAndValue[1]).createValueException("no value");
                }
                arguments.add(new Argument(option, nameAndValue[1]));
            } else if (option.hasValue() && !remaining.hasNext()) {
                throw new InvalidRequestException(option + " requires a value");
            } else {
                arguments.add(new Argument(option, option.hasValue() ? remaining.next() : ""));
            }
        }
        return new BatchArguments(arguments);
    }

    /** Returns the name of an option without its dashes and, if an equals sign follows it, its value. */
    static String[] splitOption(String token) {
        return token.substring(token.startsWith("--") ? 2 : 1).split("=", 2);
    }

    /** Returns the first {@code count} arguments. */
    BatchArguments getPrefix(int count) {
        return new BatchArguments(list.subList(0, count));
    }

    /** Returns the last occurrence of any of {@code options}, which exclude {@link BatchOption#FILE}. */
    Optional<Argument> findLast(BatchOption... options) {
        for (Argument argument : settings.reversed()) {
            for (BatchOption option : options) {
                if (argument.option == option) {
                    return Optional.of(argument);
                }
            }
        }
        return Optional.empty();
    }

    boolean hasFile() {
        return list.size() > settings.size();
    }

    /** Returns whether any of {@code options} occurs. */
    boolean has(BatchOption... options) {
        return findLast(options).isPresent();
    }

    /** Returns the last value of {@code option}; empty if it does not occur. */
    String getValue(BatchOption option) {
        Argument argument = findLast(option).orElse(null);
        return argument == null ? "" : argument.value;
    }

    List<String> getValues(BatchOption option) {
        List<String> values = new ArrayList<>();
        for (Argument argument : list) {
            if (argument.option == option) {
                values.add(argument.value);
            }
        }
        return values;
    }

    /** Returns the last value of {@code option} as a non-negative integer; 0 if it does not occur. */
    int getCount(BatchOption option) {
        Argument argument = findLast(option).orElse(null);
        if (argument == null) {
            return 0;
        }
        int count = TextFormatting.parseIntegers(argument.value, 1).orElse(new int[] {-1})[0];
        if (count < 0 || count > SpriteLimits.MAX_DIMENSION) {
            throw argument.createValueException("an integer from 0 to " + SpriteLimits.MAX_DIMENSION);
        }
        return count;
    }
}

package inkstack.export.preset;

import inkstack.export.ExportOutput;
import inkstack.export.Sha256Digests;
import inkstack.io.core.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Records the inputs and outputs of the last build of one document or project file, so that unchanged inputs are
 * skipped without being decoded. It holds one stamp for each unit that is built as a whole. A stamp is a line with the
 * unit's fingerprint, then a line for each file that the unit read or wrote.
 */
final class IncrementalBuildCache {
    private static final String APP_VERSION =
            String.valueOf(IncrementalBuildCache.class.getPackage().getImplementationVersion());
    private static final String READ_PREFIX = "read ";
    private static final String WROTE_PREFIX = "wrote ";
    private static final String STAMP_SEPARATOR = "\n\n";

    /** The files that one unit read, other than those in its fingerprint, and wrote. */
    record BuildFiles(List<Path> sources, List<Path> outputs) {
        static BuildFiles of(List<ExportOutput> plannedOutputs) {
            return new BuildFiles(
                    plannedOutputs.stream()
                            .flatMap(output -> output.sources().stream())
                            .distinct()
                            .toList(),
                    plannedOutputs.stream().map(ExportOutput::path).toList());
        }
    }

    private final Instant buildStart = Instant.now();
    private final Path cacheFile;
    /** The stamps of the last build, by fingerprint. */
    private final Map<String, String> storedStamps = new LinkedHashMap<>();

    /** The lines of {@link #storedStamps}; filled on first use. */
    private final Set<String> storedLines = new HashSet<>();

    private final Set<String> retainedFingerprints = new HashSet<>();
    private final Map<String, BuildFiles> builtUnits = new LinkedHashMap<>();

    /** Reads the stamps of {@code owner}, a document, a project file or a directory. */
    IncrementalBuildCache(Path userDataDirectory, Path owner) {
        cacheFile = userDataDirectory.resolve(
                "builds",
                Sha256Digests.computeHex(owner.toAbsolutePath().normalize().toString()));
        if (Files.exists(cacheFile)) {
            for (String stamp :
                    new String(AtomicFile.read(cacheFile), StandardCharsets.UTF_8).split(STAMP_SEPARATOR, -1)) {
                int lineEnd = stamp.indexOf('\n');
                storedStamps.put(lineEnd < 0 ? stamp : stamp.substring(0, lineEnd), stamp);
            }
        }
    }

    /** Returns a fingerprint of {@code content} and the application version. */
    static String computeFingerprint(byte[] content) {
        return APP_VERSION + " " + Sha256Digests.computeHex(content);
    }

    /** Returns the file's size and modification time, which change when it is written or deleted. */
    static String getFileState(Path path) {
        return getDependencyState(path, Instant.MAX);
    }

    /**
     * Returns the state to record for a file that a build has already read. If the file was modified after {@code
     * buildStart}, the build may have read its previous content, so the result matches no later {@link #getFileState}.
     */
    static String getDependencyState(Path path, Instant buildStart) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            Instant modificationTime = attributes.lastModifiedTime().toInstant();
            // A time in the future comes from another machine's clock.
            boolean isConcurrent = !modificationTime.isBefore(buildStart) && !modificationTime.isAfter(Instant.now());
            return attributes.size() + "@" + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS)
                    + (isConcurrent ? "!" : "");
        } catch (IOException _) {
            return "absent";
        }
    }

    /**
     * Returns the files of the unit with this {@code fingerprint} if none has changed since its last build, and then
     * retains its stamp.
     */
    Optional<BuildFiles> findUpToDate(String fingerprint) {
        String stamp = storedStamps.get(fingerprint);
        if (stamp == null) {
            return Optional.empty();
        }
        BuildFiles buildFiles = new BuildFiles(parsePaths(stamp, READ_PREFIX), parsePaths(stamp, WROTE_PREFIX));
        if (!stamp.equals(formatStamp(fingerprint, buildFiles))) {
            return Optional.empty();
        }
        retainedFingerprints.add(fingerprint);
        return Optional.of(buildFiles);
    }

    /** Retains the stamps whose fingerprints start with {@code prefix}, for an export that this build leaves out. */
    void retainStamps(String prefix) {
        storedStamps.keySet().stream().filter(key -> key.startsWith(prefix)).forEach(retainedFingerprints::add);
    }

    /** Returns whether the last build wrote {@code file}, and it is unmodified since. */
    boolean isUnmodifiedOutput(Path file) {
        if (storedLines.isEmpty()) {
            storedStamps.values().forEach(stamp -> stamp.lines().forEach(storedLines::add));
        }
        return storedLines.contains(formatLine(WROTE_PREFIX, getFileState(file), file));
    }

    void addBuiltUnit(String fingerprint, BuildFiles buildFiles) {
        builtUnits.put(fingerprint, buildFiles);
    }

    /** Stores the stamps of the retained and built units, if any was built. Call it after the outputs are committed. */
    void save() {
        if (builtUnits.isEmpty()) {
            return;
        }
        Map<String, String> stamps = new LinkedHashMap<>(storedStamps);
        stamps.keySet().retainAll(retainedFingerprints);
        builtUnits.forEach((fingerprint, buildFiles) -> stamps.put(fingerprint, formatStamp(fingerprint, buildFiles)));
        AtomicFile.write(
                cacheFile, String.join(STAMP_SEPARATOR, stamps.values()).getBytes(StandardCharsets.UTF_8));
    }

    private String formatStamp(String fingerprint, BuildFiles buildFiles) {
        StringBuilder stamp = new StringBuilder(fingerprint);
        for (Path source : buildFiles.sources) {
            stamp.append('\n').append(formatLine(READ_PREFIX, getDependencyState(source, buildStart), source));
        }
        for (Path output : buildFiles.outputs) {
            stamp.append('\n').append(formatLine(WROTE_PREFIX, getFileState(output), output));
        }
        return stamp.toString();
    }

    private static String formatLine(String prefix, String state, Path file) {
        return prefix + state + " " + file.toAbsolutePath();
    }

    private static List<Path> parsePaths(String stamp, String prefix) {
        List<Path> paths = new ArrayList<>();
        for (String line : stamp.split("\n", -1)) {
            if (line.startsWith(prefix)) {
                paths.add(Path.of(line.substring(line.indexOf(' ', prefix.length()) + 1)));
            }
        }
        return paths;
    }
}

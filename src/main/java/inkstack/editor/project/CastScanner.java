package inkstack.editor.project;

import inkstack.document.InvalidRequestException;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Editor;
import inkstack.io.core.FileNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Finds the characters of a project: the sprites that have variants or several frames. Confined to the event thread. */
public final class CastScanner {
    /** The formats that can store several frames or a link to a shared palette. */
    private static final Set<String> EXTENSIONS = Set.of("aseprite", "ase", "gif", "png", "apng");

    /** {@code version} is that of {@link ProjectIndex#getVersion}, and {@code variantCount} includes the outfits. */
    public record Member(ProjectEntry entry, Object version, int variantCount, int frameCount, List<String> tagNames) {}

    private final ProjectIndex index;
    private final BackgroundExecutor executor;
    /** Confined to the thread of {@link #executor}. */
    private final Map<ProjectEntry, Member> cachedMembers = new HashMap<>();

    public CastScanner(Editor editor, ProjectIndex index) {
        this.index = index;
        executor = editor.createCoalescingExecutor("Cast scan");
    }

    /** Reads the changed sprites in the background, and passes the characters, those with variants first. */
    public void findMembers(Consumer<List<Member>> resultHandler) {
        List<Supplier<Member>> readers = new ArrayList<>();
        for (ProjectEntry entry : index.getEntries().get()) {
            if (entry.kind() == ProjectEntry.Kind.SPRITE && EXTENSIONS.contains(FileNames.getExtension(entry.file()))) {
                Object version = index.getVersion(entry);
                Supplier<Sprite> loader = index.createSpriteLoader(entry);
                readers.add(() -> cachedMembers.compute(
                        entry,
                        (_, cached) -> cached != null && cached.version.equals(version)
                                ? cached
                                : readMember(entry, version, loader)));
            }
        }
        executor.submit(
                () -> readers.stream()
                        .map(Supplier::get)
                        .filter(member -> member.variantCount > 0 || member.frameCount > 1)
                        .sorted(Comparator.comparing((Member member) -> member.variantCount == 0)
                                .thenComparing(member -> member.frameCount == 1))
                        .toList(),
                resultHandler);
    }

    private static Member readMember(ProjectEntry entry, Object version, Supplier<Sprite> loader) {
        try {
            Sprite sprite = loader.get();
            return new Member(
                    entry,
                    version,
                    sprite.colorScheme().variants().size()
                            + Outfits.getOutfits(sprite).size(),
                    sprite.getFrameCount(),
                    sprite.tags().stream().map(Tag::name).toList());
        } catch (InvalidRequestException _) {
            // The project panel shows the error.
            return new Member(entry, version, 0, 0, List.of());
        }
    }
}

package inkstack.io.aseprite;

import inkstack.document.Blob;
import inkstack.document.Sprite;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The table that assigns ids to a file's external links and extensions. Properties are stored by extension name rather
 * than id, so that a layer can move to another sprite; each save reassigns the ids.
 */
final class ExternalFilesChunk {
    /** The extension name of user-defined properties, whose id is 0. */
    static final String USER_EXTENSION = "";

    private static final String LINKS_KEY = "aseprite/external-files";
    private static final int EXTENSION_TYPE = 2;
    private static final int ENTRY_LENGTH = 14;

    private record Entry(int id, int type, String name) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Integer, String> namesById = new HashMap<>();
    private final Map<String, Integer> extensionIds = new HashMap<>();
    private int nextId = 1;

    /** Creates a table for writing, initialized with the links that the sprite was loaded with. */
    static ExternalFilesChunk of(Sprite sprite) {
        ExternalFilesChunk externalFiles = new ExternalFilesChunk();
        Blob links = sprite.userData().preservedData().get(LINKS_KEY);
        if (links != null) {
            externalFiles.read(ByteReader.ofLittleEndian(links.toBytes()));
        }
        return externalFiles;
    }

    void read(ByteReader in) {
        int count = in.readCount(ENTRY_LENGTH, "external files");
        in.skip(8);
        for (int i = 0; i < count; i++) {
            add(new Entry(in.readInt32(), in.readUint8(), AsepriteChunk.readString(in.skip(7))));
        }
    }

    void preserveLinks(UserDataCollector spriteData) {
        List<Entry> links = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.type() != EXTENSION_TYPE) {
                links.add(entry);
            }
        }
        if (!links.isEmpty()) {
            spriteData.putBlob(LINKS_KEY, encodeEntries(links).toBytes());
        }
    }

    String getExtensionName(int id) {
        return id == 0 ? USER_EXTENSION : namesById.getOrDefault(id, "unknown/" + Integer.toUnsignedString(id));
    }

    /** Returns the id of an extension, registering it if necessary. */
    int getOrCreateExtensionId(String name) {
        if (name.equals(USER_EXTENSION)) {
            return 0;
        }
        Integer existingId = extensionIds.get(name);
        if (existingId != null) {
            return existingId;
        }
        while (namesById.containsKey(nextId)) {
            nextId++;
        }
        add(new Entry(nextId, EXTENSION_TYPE, name));
        extensionIds.put(name, nextId);
        return nextId;
    }

    void write(FrameWriter frame) {
        if (!entries.isEmpty()) {
            frame.addFirst(AsepriteChunk.EXTERNAL_FILES, encodeEntries(entries));
        }
    }

    private void add(Entry entry) {
        entries.add(entry);
        namesById.put(entry.id(), entry.name());
    }

    private static ByteWriter encodeEntries(List<Entry> entries) {
        ByteWriter out = new ByteWriter().writeInt32(entries.size()).writeZeros(8);
        for (Entry entry : entries) {
            AsepriteChunk.writeString(
                    out.writeInt32(entry.id()).writeUint8(entry.type()).writeZeros(7), entry.name());
        }
        return out;
    }
}

package inkstack.editor.templates;

import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.util.ClasspathResources;
import inkstack.util.Keyed;

/** The sample sprites bundled in {@code samples/}. */
public enum SampleDocument implements Keyed {
    WITCH("witch", "Four-facing character"),
    CAMPER("camper", "Stacked vehicle"),
    COTTAGE("cottage", "Stacked building"),
    ISLAND("island", "Dimetric tile set"),
    TRACK("track", "Mode 7 track"),
    KEEP("keep", "NES screen"),
    FROG("frog", "Game Boy sprite");

    private final String key;
    private final String description;

    SampleDocument(String key, String description) {
        this.key = key;
        this.description = description;
    }

    @Override
    public String getKey() {
        return key;
    }

    public String getDescription() {
        return description;
    }

    public String getFileStem() {
        return getKey();
    }

    public Sprite load() {
        return new AsepriteReader()
                .decode(ClasspathResources.readBytes(SampleDocument.class, "/samples/" + getFileStem() + ".aseprite"))
                .toSprite();
    }
}

package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.document.Tag;
import inkstack.document.UserData;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes the chunk of tags (named frame ranges). */
final class TagsChunk {
    private static final List<Tag.Direction> DIRECTIONS = List.of(Tag.Direction.values());

    private final List<Tag> tags = new ArrayList<>();
    private final List<UserDataCollector> userData = new ArrayList<>();

    /** Returns the owners of the user data chunks that follow. */
    List<UserDataCollector> read(ByteReader in, int frameCount) {
        List<UserDataCollector> owners = new ArrayList<>();
        int count = in.readUint16();
        in.skip(8);
        for (int i = 0; i < count; i++) {
            // In real files a tag can extend past the last frame after frames were deleted.
            int from = Math.min(in.readUint16(), frameCount - 1);
            int to = Math.min(in.readUint16(), frameCount - 1);
            int directionCode = in.readUint8();
            int repeatCount = in.readUint16();
            UserDataCollector tagData = new UserDataCollector();
            tagData.setTextAndColor("", Argb.withAlpha(in.skip(6).readRgba(), 255));
            owners.add(tagData);

            tags.add(new Tag(
                    AsepriteChunk.readString(in),
                    Math.min(from, to),
                    Math.max(from, to),
                    directionCode < DIRECTIONS.size() ? DIRECTIONS.get(directionCode) : Tag.Direction.FORWARD,
                    repeatCount,
                    UserData.NONE));
        }
        userData.addAll(owners);
        return owners;
    }

    List<Tag> buildTags() {
        List<Tag> result = new ArrayList<>();
        for (Tag tag : tags) {
            result.add(new Tag(
                    tag.name(),
                    tag.from(),
                    tag.to(),
                    tag.direction(),
                    tag.repeat(),
                    userData.get(result.size()).toUserData()));
        }
        return result;
    }

    static void write(List<Tag> tags, ExternalFilesChunk externalFiles, FrameWriter frame) {
        for (int batchStart = 0; batchStart < tags.size(); batchStart += AsepriteChunk.MAX_WORD) {
            List<Tag> batch = tags.subList(batchStart, Math.min(tags.size(), batchStart + AsepriteChunk.MAX_WORD));
            ByteWriter out = new ByteWriter().writeUint16(batch.size()).writeZeros(8);
            for (Tag tag : batch) {
                out.writeUint16(tag.from())
                        .writeUint16(tag.to())
                        .writeUint8(DIRECTIONS.indexOf(tag.direction()))
                        .writeUint16(Math.min(tag.repeat(), AsepriteChunk.MAX_WORD))
                        .writeZeros(6);
                AsepriteChunk.writeString(out.writeRgb(tag.userData().color()).writeZeros(1), tag.name());
            }
            frame.add(AsepriteChunk.TAGS, out);
            for (Tag tag : batch) {
                UserDataChunk.write(tag.userData(), externalFiles, frame);
            }
        }
    }
}

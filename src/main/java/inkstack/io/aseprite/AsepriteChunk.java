package inkstack.io.aseprite;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.nio.charset.StandardCharsets;

/** An unparsed chunk of a frame: its type code and body. */
record AsepriteChunk(int type, ByteReader body) {
    static final int HEADER_LENGTH = 6;
    static final int OLD_PALETTE = 0x0004;
    static final int OLD_SIX_BIT_PALETTE = 0x0011;
    static final int LAYER = 0x2004;
    static final int CEL = 0x2005;
    static final int CEL_EXTRA = 0x2006;
    static final int COLOR_PROFILE = 0x2007;
    static final int EXTERNAL_FILES = 0x2008;
    static final int TAGS = 0x2018;
    static final int PALETTE = 0x2019;
    static final int USER_DATA = 0x2020;
    static final int REGION = 0x2022;
    static final int TILESET = 0x2023;
    static final int MAX_WORD = 0xffff;

    static AsepriteChunk read(ByteReader in) {
        long length = in.readUint32();
        return new AsepriteChunk(in.readUint16(), in.readSlice(length - HEADER_LENGTH));
    }

    static String readString(ByteReader in) {
        return in.readUtf8(in.readUint16());
    }

    static ByteWriter writeString(ByteWriter out, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > MAX_WORD) {
            throw new InvalidRequestException("text starting with “" + text.substring(0, 20) + "” is " + bytes.length
                    + " bytes long; expected at most " + MAX_WORD);
        }
        return out.writeUint16(bytes.length).writeBytes(bytes);
    }

    boolean isPalette() {
        return type == PALETTE || type == OLD_PALETTE || type == OLD_SIX_BIT_PALETTE;
    }

    byte[] copyBodyBytes() {
        return body.duplicate().readBytes(body.getRemaining());
    }
}

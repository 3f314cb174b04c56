package inkstack.io.aseprite;

import inkstack.document.ColorMode;
import inkstack.document.Sprite;
import inkstack.io.core.ByteWriter;
import java.util.Arrays;

/**
 * Reads and writes the color profile chunk. Profiles are never applied; one other than plain sRGB is preserved for
 * saving.
 */
final class ColorProfileChunk {
    private static final String PROFILE_KEY = "aseprite/color-profile";
    private static final String GRAY_PROFILE_KEY = "aseprite/gray-color-profile";
    private static final int SRGB = 1;

    private ColorProfileChunk() {}

    static void read(AsepriteChunk chunk, ColorMode mode, UserDataCollector spriteData) {
        if (!Arrays.equals(chunk.copyBodyBytes(), encodeSrgbProfile())) {
            spriteData.putBlob(getKey(mode), chunk.copyBodyBytes());
        }
    }

    /** Records that the file has no profile, so that a save adds none. */
    static void preserveAbsence(ColorMode mode, UserDataCollector spriteData) {
        spriteData.putBlob(getKey(mode), new byte[0]);
    }

    static void write(Sprite sprite, ColorMode mode, FrameWriter frame) {
        byte[] profile = UserDataCollector.getBlobOrDefault(sprite.userData(), getKey(mode), encodeSrgbProfile());
        if (profile.length > 0) {
            frame.add(AsepriteChunk.COLOR_PROFILE, new ByteWriter(), profile);
        }
    }

    /** A grayscale profile does not apply to RGB values, nor an RGB profile to gray levels. */
    private static String getKey(ColorMode mode) {
        return mode == ColorMode.GRAYSCALE ? GRAY_PROFILE_KEY : PROFILE_KEY;
    }

    private static byte[] encodeSrgbProfile() {
        return new ByteWriter().writeUint16(SRGB).writeZeros(14).toBytes();
    }
}

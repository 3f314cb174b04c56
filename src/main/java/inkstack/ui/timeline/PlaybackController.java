package inkstack.ui.timeline;

import inkstack.editor.AnimationPlayback;
import inkstack.editor.Editor;
import inkstack.ui.widgets.MonotonicClock;
import inkstack.ui.widgets.OneShotTimer;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Plays the active document on the canvas. Its timer fires only when the next frame is due. */
final class PlaybackController {
    private final Editor editor;
    private final OneShotTimer frameTimer = new OneShotTimer(this::advanceFrame);
    private @Nullable AnimationPlayback playback;

    PlaybackController(Editor editor) {
        this.editor = editor;

        editor.watchValue(
                () -> List.of(editor.getSprite().frames(), editor.getSprite().tags()), _ -> {
                    if (isPlaying()) {
                        startPlayback();
                    }
                });
    }

    void togglePlayback() {
        if (isPlaying()) {
            editor.stopPlayback();
        } else {
            startPlayback();
        }
    }

    private boolean isPlaying() {
        return editor.getPlayingFrame().get().isPresent();
    }

    private void startPlayback() {
        long timeMillis = MonotonicClock.getTimeMillis();
        AnimationPlayback newPlayback =
                new AnimationPlayback(editor.getSprite(), editor.getDisplayedFrame(), timeMillis);
        playback = newPlayback;
        showFrame(newPlayback, timeMillis);
    }

    private void advanceFrame() {
        if (playback != null && isPlaying()) {
            showFrame(playback, MonotonicClock.getTimeMillis());
        }
    }

    private void showFrame(AnimationPlayback activePlayback, long timeMillis) {
        frameTimer.schedule(activePlayback.getMillisToNextFrame(timeMillis));
        editor.getPlayingFrame().set(OptionalInt.of(activePlayback.getFrameAt(timeMillis)));
        if (activePlayback.isFinished(timeMillis)) {
            editor.stopPlayback();
        }
    }
}

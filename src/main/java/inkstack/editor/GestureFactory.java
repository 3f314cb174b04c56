package inkstack.editor;

import inkstack.document.InvalidRequestException;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import java.util.function.Consumer;

/** Creates gestures from callbacks. */
public final class GestureFactory {
    private GestureFactory() {}

    /** Creates a gesture. On release, {@code moveHandler} is called once more before {@code finishHandler}. */
    public static Gesture of(Consumer<PointerState> moveHandler, Runnable finishHandler, Runnable cancelHandler) {
        return new Gesture() {
            @Override
            public void drag(PointerState pointer) {
                moveHandler.accept(pointer);
            }

            @Override
            public void finish(PointerState pointer) {
                moveHandler.accept(pointer);
                finishHandler.run();
            }

            @Override
            public void cancel() {
                cancelHandler.run();
            }
        };
    }

    /**
     * Creates a gesture that updates {@code transaction}, starting with the press, and ends it. Moves are ignored if
     * undo ends the transaction first.
     */
    public static Gesture createTransactional(
            Transaction<?> transaction, PointerState press, Consumer<PointerState> moveHandler) {
        try {
            moveHandler.accept(press);
        } catch (InvalidRequestException exception) {
            transaction.cancel();
            throw exception;
        }
        return of(
                pointer -> {
                    if (transaction.isOpen()) {
                        moveHandler.accept(pointer);
                    }
                },
                transaction::commit,
                transaction::cancel);
    }
}

package inkstack.document;

/** Thrown when a request cannot be carried out and nothing has been modified. The message is shown to the user. */
public class InvalidRequestException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates an exception with a user-facing message. */
    public InvalidRequestException(String message) {
        super(message);
    }
}
